import { crowInches } from '../../../table/route-obstacles';
import { armsToReload, jammedArms } from '../actions/reloading';
import { bestShot } from '../actions/targets';
import { snakesInReach } from '../rules/rattlesnakes';
import { friendsOf } from '../state/pieces';
import type { Arm } from '../state/weapons';
import type { Actor } from './actor';
import { type Attack, shotsAt, type Stance } from './attacks';
import { type Duel, duelsOf, harmWorth, usualShot } from './harm';
import { bestFew, moveTo } from './moves';
import type { Plan } from './plan';
import { exposureOf, postsOf, worthOfTheRest } from './positioning';
import { BLOCKED, HARD } from './quick-sight';
import { type Idea, shortlist } from './shortlist';
import type { Fighter } from './situation';

function shotWorth({ situation }: Actor, duel: Duel, { odds, gun }: Attack): number {
  const worth = duel.priority * harmWorth(situation, duel.enemy, odds);
  return gun?.carried.shotsLeft === 1 ? worth * (1 - situation.weights.fighting.lastShot) : worth;
}

function bestShotAt(
  actor: Actor,
  stance: Stance,
  duel: Duel,
  before: Plan['commands'],
  extra: number,
  guns?: Arm[],
): Plan | null {
  const [shot] = bestFew(shotsAt(actor, stance, duel.enemy, guns), 1, (one) => shotWorth(actor, duel, one));
  if (!shot) return null;
  return {
    commands: [...before, ...shot.commands],
    reason: shot.reason,
    worth: shotWorth(actor, duel, shot) + extra,
  };
}

function isOnItsSpot({ situation }: Actor, { figure, spot }: Fighter): boolean {
  return figure.elevationInches === 0 && crowInches(figure.position, situation.ground.pointOf(spot)) < 1e-3;
}

function isOutOfSight({ view }: Actor, { enemy }: Duel, inches: number): boolean {
  return enemy.figure.hidden && inches > view.rules.settings.hiddenBeyondInches.value;
}

/** A figure that stands between spots may see more than its spot does, so the rules are asked even about a blocked line. */
function estimateFromHere(actor: Actor, duel: Duel, fire: Duel['ownFire']): number {
  const { self } = actor;
  const inches = duel.inchesAt(self.spot) - 0.05;
  if (isOutOfSight(actor, duel, inches)) return 0;
  const cover = duel.enemyCoverAt(self.spot);
  const isSure = isOnItsSpot(actor, self) && isOnItsSpot(actor, duel.enemy);
  return duel.priority * fire(inches, cover === BLOCKED && !isSure ? HARD : cover);
}

/** Firing from here, or after a Move. */
export function shots(actor: Actor): Plan[] {
  if (!actor.can('shoot') || actor.self.guns.length === 0) return [];
  const duels = actor.once(duelsOf);
  const ideas: Idea[] = [];
  for (const duel of duels) {
    const worth = estimateFromHere(actor, duel, duel.readyFire);
    if (worth === 0) continue;
    const rest = worthOfTheRest(actor, true);
    ideas.push({ worth: worth + rest, make: () => bestShotAt(actor, actor, duel, [], rest) });
  }
  for (const post of actor.actions > 1 ? actor.once(postsOf) : []) {
    if (post.actions >= actor.actions) continue;
    let [target, best] = [undefined as Duel | undefined, 0];
    for (const duel of duels) {
      const inches = duel.inchesAt(post.spot);
      const worth = isOutOfSight(actor, duel, inches)
        ? 0
        : duel.priority * duel.readyFire(inches, duel.enemyCoverAt(post.spot));
      if (worth > best) [target, best] = [duel, worth];
    }
    const duel = target;
    if (!duel) continue;
    const make = (): Plan | null => {
      const move = moveTo(actor, post);
      return move && bestShotAt(actor, move, duel, [move.command], post.gain);
    };
    ideas.push({ worth: best + post.gain, make });
  }
  return shortlist(actor, ideas);
}

/** What it is worth to have a gun ready again, beyond what the actor's other guns offer. */
function readiness(actor: Actor, arm: Arm, target: Fighter): number {
  const { situation, self } = actor;
  const { nextReload, spareGun } = situation.weights.fighting;
  if (arm.weapon.kind !== 'firearm') return nextReload * spareGun;
  const own = usualShot(situation, self, arm, target);
  const others = self.guns
    .filter(({ slot }) => slot !== arm.slot)
    .map((gun) => usualShot(situation, self, gun, target));
  const lack = arm.carried.jammed
    ? 1
    : (1 - arm.carried.shotsLeft / arm.weapon.shots) / (1 + arm.carried.shotsLeft) ** 2;
  return nextReload * lack * Math.max(own * spareGun, own - Math.max(0, ...others) * (1 - spareGun));
}

function fireAfter(actor: Actor, arm: Arm, command: Plan['commands'][number]): Plan[] {
  const { view, figure } = actor;
  const carried =
    command.type === 'reload'
      ? { ...arm.carried, shotsLeft: arm.weapon.shots }
      : { ...arm.carried, jammed: false };
  const wasReady = actor.self.guns.some(({ slot }) => slot === arm.slot);
  if (wasReady || actor.actions < 2 || !actor.can('shoot') || arm.weapon.kind !== 'firearm') return [];
  const stance = { view, figure: { ...figure, weapons: figure.weapons.with(arm.slot, carried) } };
  const ideas = actor.once(duelsOf).map((duel) => ({
    worth: estimateFromHere(actor, duel, duel.ownFire),
    make: () => bestShotAt(actor, stance, duel, [command], -exposureOf(actor), [{ ...arm, carried }]),
  }));
  return shortlist(actor, ideas);
}

/** Reloading or clearing a jam, and then firing that gun if there is time. */
export function upkeep(actor: Actor): Plan[] {
  const { view, figure, self } = actor;
  const jobs = [
    ...armsToReload(view, figure)
      .filter(({ carried }) => !carried.jammed)
      .map((arm) => ['reload', arm] as const),
    ...jammedArms(view, figure).map((arm) => ['clear-jam', arm] as const),
  ];
  return jobs.flatMap(([type, arm]) => {
    if (!actor.can(type)) return [];
    const command = { type, figureId: figure.id, slot: arm.slot };
    const worth = readiness(actor, arm, actor.enemies[0] ?? self);
    const alone: Plan[] =
      worth < actor.situation.weights.fighting.leastGain
        ? []
        : [
            {
              commands: [command],
              reason: { kind: type, slot: arm.slot },
              worth: worth + worthOfTheRest(actor, false),
            },
          ];
    return [
      ...alone,
      ...fireAfter(actor, arm, command).map((plan) => ({
        ...plan,
        worth: plan.worth + (arm.weapon.shots > 1 ? worth : 0),
      })),
    ];
  });
}

/** A snake is worth a bullet only while it can reach the actor or a friend. */
export function snakeShots(actor: Actor): Plan[] {
  const { view, figure, self, situation } = actor;
  if (view.snakes.length === 0 || self.guns.length === 0 || !actor.can('shoot')) return [];
  const near = new Set([figure, ...friendsOf(view, figure)].flatMap((one) => snakesInReach(view, one)));
  return [...near].flatMap(({ id }): Plan[] => {
    const shot = bestShot(view, figure, id);
    if (!shot || shot.objections.length > 0) return [];
    const worth = situation.weights.fighting.snakeKill * shot.odds.kill + worthOfTheRest(actor, true);
    const commands: Plan['commands'] = [
      { type: 'shoot', figureId: figure.id, slot: shot.arm.slot, targetId: id },
    ];
    return [{ commands, reason: { kind: 'snake', snakeId: id }, worth }];
  });
}
