import type { Referee } from '../engine/game';
import { listed } from '../engine/words';
import { formatInches, formatLimit } from '../geometry/inches';
import { type Point, stepToward } from '../geometry/point';
import { takeAction } from './actions';
import type { Battle, Figure } from './battle-state';
import { inchesToSpot } from './measuring';
import { figureOf, isOnTable, isStanding, keptOnTable, liveSnakes, nameOf, pieceOf } from './pieces';
import type { Weapon } from './rule-set';
import { passesTest } from './stat-tests';
import { armAt, spendShot, whyNotReady } from './weapons';
import { takeHits } from './wounds';

/** Riders come before horses, so that a rider tests before being thrown. */
export function blastCandidates(battle: Battle): string[] {
  const horses = battle.horses.filter((horse) => horse.alive);
  return [...battle.figures.filter(isStanding), ...horses, ...liveSnakes(battle)].map(({ id }) => id);
}

export function caughtInBlast(battle: Battle, centre: Point, weapon: Weapon): string[] {
  return blastCandidates(battle).filter((id) => inchesToSpot(battle, id, centre) <= weapon.blastInches);
}

export function whyThrowTooFar(battle: Battle, figure: Figure, weapon: Weapon, at: Point): string | null {
  const inches = inchesToSpot(battle, figure.id, at);
  if (inches <= weapon.longRangeInches) return null;
  return `That is ${formatInches(inches)} away; ${weapon.name} is thrown ${formatLimit(weapon.longRangeInches)}.`;
}

function rollOne(referee: Referee, sides: number, purpose: string): number {
  const faces = referee.roll({ sides, count: 1, purpose });
  referee.record({ type: 'rolled', text: `${purpose} (D${sides}: ${faces.join()}).`, sides, faces });
  return faces[0] ?? 1;
}

function rollScatter(battle: Battle, referee: Referee): { inches: number; degrees: number } {
  const { scatterDie, scatterDirectionDie } = battle.rules.settings;
  const inches = rollOne(referee, scatterDie.value, 'Scatter distance');
  const hour = rollOne(referee, scatterDirectionDie.value, 'Scatter direction');
  referee.tell(`It lands ${formatLimit(inches)} off, toward ${hour} o’clock.`);
  return { inches, degrees: (hour / scatterDirectionDie.value) * 360 - 90 };
}

function explode(battle: Battle, referee: Referee, thrower: Figure, caughtIds: readonly string[]): void {
  const names = caughtIds.map((id) => nameOf(battle, id));
  referee.tell(`The blast catches ${names.length > 0 ? listed(names) : 'nobody'}.`, {
    kind: 'blast',
    actorId: thrower.id,
  });
  const blow = { hits: battle.rules.settings.blastHits.value, attacker: thrower, shocks: true };
  for (const id of caughtIds) if (isOnTable(pieceOf(battle, id))) takeHits(battle, referee, id, blow);
}

/** With no spot given, the blast waits for the players to say who is caught. */
export function throwWeapon(
  battle: Battle,
  referee: Referee,
  figure: Figure,
  slot: number,
  at?: Point,
): void {
  const arm = armAt(battle.rules, figure, slot, 'thrown');
  const { weapon } = arm;
  if (battle.pendingBlast) referee.refuse('Say who is caught in the last blast first.');
  takeAction(battle, referee, figure, {
    kind: 'throw',
    told: `${figure.name} throws ${weapon.name}`,
    about: { using: weapon.name },
    objections: [whyNotReady(figure, arm), at ? whyThrowTooFar(battle, figure, weapon, at) : null],
    resolve() {
      spendShot(arm);
      const scatter = passesTest(battle, referee, figure, 'agility') ? null : rollScatter(battle, referee);
      if (!scatter) referee.tell('It lands on target.');
      if (!at) {
        battle.pendingBlast = { throwerId: figure.id, weaponName: weapon.name };
        return;
      }
      const centre = keptOnTable(
        battle.table,
        scatter ? stepToward(at, scatter.degrees, scatter.inches) : at,
      );
      battle.lastBlast = { centre, radiusInches: weapon.blastInches };
      explode(battle, referee, figure, caughtInBlast(battle, centre, weapon));
    },
  });
}

export function resolveBlast(battle: Battle, referee: Referee, caughtIds: readonly string[]): void {
  const { throwerId } = battle.pendingBlast ?? referee.refuse('Nothing is about to explode.');
  battle.pendingBlast = null;
  const caught = blastCandidates(battle).filter((id) => caughtIds.includes(id));
  explode(battle, referee, figureOf(battle, throwerId), caught);
}
