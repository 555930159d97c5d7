import { type Point, stepToward } from '../../../geometry/point';
import { crowInches } from '../../../table/route-obstacles';
import { whyNotMount } from '../actions/horses';
import type { Animal } from '../state/battle-state';
import { looseHorses, mountOf, piecesOnTable } from '../state/pieces';
import type { Actor, PlanSource } from './actor';
import { shotsAt } from './attacks';
import { plansFor } from './deeds';
import { dutyOf, inchesLeft } from './duty';
import { harmWorth } from './harm';
import type { Plan } from './plan';

/** How far an actor has still to go from any spot, and what each action saved on the way is worth. */
interface Journey {
  inchesFrom: (spot: number) => number;
  perAction: number;
}

/** With no duty, it is to bring the nearest enemy within the short range of a gun, or within a Charge. */
function journeyOf(actor: Actor): Journey {
  const { self, enemies, situation } = actor;
  const duty = actor.once(dutyOf);
  if (duty) {
    const { errand, payoff, perAction } = duty;
    return { inchesFrom: (spot) => inchesLeft(errand, spot) + payoff.thenInches, perAction };
  }
  const guns = self.arms.filter(({ weapon }) => weapon.kind === 'firearm');
  const rangeInches = Math.max(self.figure.moveInches, ...guns.map(({ weapon }) => weapon.shortRangeInches));
  const inchesFrom = (spot: number): number => {
    const at = situation.ground.pointOf(spot);
    const inches = enemies.map(({ figure }) => crowInches(at, figure.position) - rangeInches);
    return inches.length === 0 ? 0 : Math.max(0, Math.min(...inches));
  };
  return { inchesFrom, perAction: situation.weights.goals.actionSaved };
}

function mounts(actor: Actor, horse: Animal): Plan[] {
  const { view, figure, self, situation, actions } = actor;
  const { ground, weights } = situation;
  const { mountRangeInches, horseMoveInches, horseLengthInches, horseWidthInches } = view.rules.settings;
  const reachInches = mountRangeInches.value + self.radiusInches + horseWidthInches.value / 2;
  if (
    crowInches(figure.position, horse.position) >
    reachInches + horseLengthInches.value + (actions - 1) * self.strideInches
  )
    return [];
  const { inchesFrom, perAction } = actor.once(journeyOf);
  const inches = inchesFrom(ground.spotAt(horse.position));
  const saved = inches / self.strideInches - inches / horseMoveInches.value;
  // Getting on costs an action of its own.
  if (!(saved > 1 && saved < Infinity)) return [];
  return plansFor(actor, {
    isNear: (spot) => crowInches(ground.pointOf(spot), horse.position) <= reachInches,
    plan: (stance, spareActions) =>
      whyNotMount(stance.view, stance.figure, horse) === null &&
      ground.legInches(stance.figure.position, horse.position) < Infinity
        ? {
            commands: [{ type: 'mount', figureId: figure.id, horseId: horse.id }],
            reason: { kind: 'mount', horseId: horse.id },
            worth: perAction * (saved + spareActions) - weights.goals.saddle,
          }
        : null,
  });
}

function bestShotOnFoot(actor: Actor, position: Point): number {
  const figure = { ...actor.figure, horseId: null, position };
  const view = {
    ...actor.view,
    figures: actor.view.figures.map((one) => (one.id === figure.id ? figure : one)),
  };
  const shots = actor.enemies.flatMap((enemy) => shotsAt(actor, { view, figure }, enemy));
  return Math.max(0, ...shots.map(({ target, odds }) => harmWorth(actor.situation, target, odds)));
}

/** At the journey's end, for a steadier shot, if there is room on the horse's left. */
function dismounts(actor: Actor, horse: Animal): Plan[] {
  const { view, figure, self, situation } = actor;
  const { ground, weights } = situation;
  const { horseWidthInches, horseLengthInches, mountedShooterModifier } = view.rules.settings;
  if (mountedShooterModifier.value >= 0 || !self.arms.some(({ weapon }) => weapon.kind === 'firearm'))
    return [];
  const at = stepToward(
    horse.position,
    horse.facingDegrees - 90,
    (horseWidthInches.value + figure.baseInches) / 2,
  );
  const isCrowded = piecesOnTable(view).some(
    ({ model }) =>
      model.id !== figure.id &&
      crowInches(model.position, at) < (figure.baseInches + horseLengthInches.value) / 2,
  );
  if (isCrowded || ground.legInches(horse.position, at) === Infinity) return [];
  const spot = ground.spotAt(at);
  if (actor.once(journeyOf).inchesFrom(self.spot) > figure.moveInches) return [];
  const worth = weights.goals.saddle + Math.min(0, actor.gainAt(spot));
  const rest = actor.actions > 1 && actor.can('shoot') ? bestShotOnFoot(actor, at) : 0;
  return [
    {
      commands: [{ type: 'dismount', figureId: figure.id }],
      reason: { kind: 'dismount' },
      worth: worth + rest,
    },
  ];
}

/** Riding itself is a longer Move, and needs no plan of its own. */
export const horsePlans: PlanSource = (actor) => {
  const { view, figure } = actor;
  const horse = mountOf(view, figure);
  if (horse) return actor.can('dismount') ? dismounts(actor, horse) : [];
  return view.horses.length > 0 && actor.can('mount')
    ? looseHorses(view).flatMap((loose) => mounts(actor, loose))
    : [];
};
