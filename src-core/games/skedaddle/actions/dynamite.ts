import { rollDie } from '../../../engine/dice';
import type { Referee } from '../../../engine/game';
import { listed } from '../../../words';
import { formatInches, formatLimit } from '../../../geometry/inches';
import { type Point, stepToward } from '../../../geometry/point';
import { takeAction } from './take-action';
import type { Battle, Figure } from '../state/battle-state';
import type { SpotReading } from './dragging';
import { buildingsInBlast, damageBuilding, wreckableBuildings } from '../rules/building-damage';
import { plainTitleOf } from '../../../table/terrain-naming';
import { inchesToSpot } from '../rules/measuring';
import { isWalledOff } from '../../../table/paths';
import {
  figureOf,
  friendsOf,
  isOnTable,
  isStanding,
  keptOnTable,
  liveSnakes,
  nameOf,
  pieceOf,
} from '../state/pieces';
import { elevationOf } from '../state/roofs';
import type { TerrainPiece } from '../../../table/terrain';
import { roofAt } from '../../../table/terrain-roofs';
import type { Weapon } from '../state/rule-set';
import { inUse, type WeaponInUse } from '../rules/occasion';
import { passesTest } from '../rules/stat-tests';
import { armAt, spendShot, whyNotReady } from '../state/weapons';
import { takeHits } from '../rules/wounds';
import { mention, mentionPiece, tell } from '../events/tell';
import { TESTED_STATS } from './tested-stats';
import { asDistance, asLimit, phrase, type Phrase } from '../../../geometry/phrase';
import type { Units } from '../../../geometry/units';

/** Riders come before horses, so that a rider tests before being thrown. */
export function blastCandidates(battle: Battle): string[] {
  const horses = battle.horses.filter((horse) => horse.alive);
  return [...battle.figures.filter(isStanding), ...horses, ...liveSnakes(battle)].map(({ id }) => id);
}

/** Where a thrown weapon comes down. */
export interface Landing {
  at: Point;
  /** On top of whatever is there, rather than inside or beside it. */
  roof?: boolean;
}

function heightOf(battle: Battle, { at, roof }: Landing): number {
  return roof ? (roofAt(battle.table, at)?.heightInches ?? 0) : 0;
}

/** Walls stand between those on a level, and a roof between those above and below it. */
function isSheltered(battle: Battle, id: string, landing: Landing): boolean {
  const { position } = pieceOf(battle, id).model;
  const [own, blast] = [elevationOf(battle, id), heightOf(battle, landing)];
  const [lowSpot, low, high] = own < blast ? [position, own, blast] : [landing.at, blast, own];
  const roof = roofAt(battle.table, lowSpot);
  const underRoof = roof?.kind === 'building' && low < roof.heightInches && roof.heightInches <= high;
  return underRoof || isWalledOff(battle.table, [landing.at, position], high);
}

function inBlastRange(battle: Battle, landing: Landing, weapon: Weapon): string[] {
  const heightInches = heightOf(battle, landing);
  return blastCandidates(battle).filter(
    (id) => inchesToSpot(battle, id, landing.at, heightInches) <= weapon.blastInches,
  );
}

export function caughtInBlast(battle: Battle, landing: Landing, weapon: Weapon): string[] {
  const wallsStop = battle.rules.settings.wallsStopBlasts.value;
  return inBlastRange(battle, landing, weapon).filter(
    (id) => !wallsStop || !isSheltered(battle, id, landing),
  );
}

/** Unless the player says, a throw at a building goes on its roof if anyone is up there. */
export function landingAt(battle: Battle, at: Point, roof?: boolean): Landing {
  const top = roofAt(battle.table, at);
  const isOnTop = (figure: Figure): boolean =>
    isStanding(figure) && figure.elevationInches > 0 && roofAt(battle.table, figure.position)?.id === top?.id;
  return { at, roof: top && (roof ?? battle.figures.some(isOnTop)) };
}

export function readThrow(
  battle: Battle,
  figure: Figure,
  weapon: Weapon,
  landing: Landing,
  units: Units = 'inches',
): SpotReading {
  const caughtIds = caughtInBlast(battle, landing, weapon);
  const shelteredIds = inBlastRange(battle, landing, weapon).filter((id) => !caughtIds.includes(id));
  const named = (ids: readonly string[]): string => listed(ids.map((id) => nameOf(battle, id)));
  const friendIds = [figure, ...friendsOf(battle, figure)]
    .map(({ id }) => id)
    .filter((id) => caughtIds.includes(id));
  const inches = inchesToSpot(battle, figure.id, landing.at, heightOf(battle, landing));
  const buildings = buildingsInBlast(battle, landing.at, weapon.blastInches).map(plainTitleOf);
  return {
    label: `${formatInches(inches, units)} of ${formatLimit(weapon.longRangeInches, units)}${landing.roof ? ' · on the roof' : ''}`,
    allowed: whyThrowTooFar(battle, figure, weapon, landing) === null,
    notes: [
      `Catches ${named(caughtIds) || 'nobody'}`,
      ...(buildings.length > 0 ? [`Damages ${listed(buildings)}`] : []),
      ...(shelteredIds.length > 0 ? [`Walls shelter ${named(shelteredIds)}`] : []),
    ],
    warnings: friendIds.length > 0 ? [`Own side caught: ${named(friendIds)}`] : [],
    onRoof: landing.roof,
    caughtIds,
  };
}

export function whyThrowTooFar(
  battle: Battle,
  figure: Figure,
  weapon: Weapon,
  landing: Landing,
): Phrase | null {
  const inches = inchesToSpot(battle, figure.id, landing.at, heightOf(battle, landing));
  if (inches <= weapon.longRangeInches) return null;
  return phrase`That is ${asDistance(inches)} away; ${weapon.name} is thrown ${asLimit(weapon.longRangeInches)}.`;
}

function rollOne(referee: Referee, sides: number, purpose: string): number {
  return rollDie(referee, { sides, purpose }, (face) => `${purpose} (D${sides}: ${face}).`);
}

function rollScatter(battle: Battle, referee: Referee): { inches: number; degrees: number } {
  const { scatterDie, scatterDirectionDie } = battle.rules.settings;
  const inches = rollOne(referee, scatterDie.value, 'Scatter distance');
  const hour = rollOne(referee, scatterDirectionDie.value, 'Scatter direction');
  tell(referee, { kind: 'scattered', inches, hour });
  return { inches, degrees: (hour / scatterDirectionDie.value) * 360 - 90 };
}

function explode(
  battle: Battle,
  referee: Referee,
  thrower: Figure,
  using: WeaponInUse,
  caughtIds: readonly string[],
  buildings: readonly TerrainPiece[],
): void {
  const caught = caughtIds.map((id) => mentionPiece(battle, id));
  tell(referee, { kind: 'blast', actor: mention(thrower), caught });
  const blow = { hits: battle.rules.settings.blastHits.value, attacker: thrower, using, shocks: true };
  for (const id of caughtIds) if (isOnTable(pieceOf(battle, id))) takeHits(battle, referee, id, blow);
  for (const building of buildings)
    damageBuilding(battle, referee, building, battle.rules.settings.blastDamage.value);
}

/** With no spot given, the blast waits for the players to say who is caught. */
export function throwWeapon(
  battle: Battle,
  referee: Referee,
  figure: Figure,
  { slot, at, roof }: { slot: number } & Partial<Landing>,
): void {
  const arm = armAt(battle.rules, figure, slot, 'thrown');
  const { weapon } = arm;
  const aim = at && landingAt(battle, at, roof);
  if (battle.pendingBlast) referee.refuse('Say who is caught in the last blast first.');
  takeAction(battle, referee, figure, {
    kind: 'throw',
    weapon: weapon.name,
    objections: [whyNotReady(figure, arm), aim ? whyThrowTooFar(battle, figure, weapon, aim) : null],
    resolve() {
      spendShot(arm);
      const using = inUse(figure, arm);
      const scatter = passesTest(battle, referee, figure, TESTED_STATS.throw, { using })
        ? null
        : rollScatter(battle, referee);
      if (!scatter) tell(referee, { kind: 'landed-on-target' });
      if (!aim) {
        battle.pendingBlast = { throwerId: figure.id, weaponName: weapon.name };
        return;
      }
      const centre = keptOnTable(
        battle.table,
        scatter ? stepToward(aim.at, scatter.degrees, scatter.inches) : aim.at,
      );
      battle.lastBlast = { centre, radiusInches: weapon.blastInches };
      const caughtIds = caughtInBlast(battle, landingAt(battle, centre, aim.roof), weapon);
      explode(
        battle,
        referee,
        figure,
        using,
        caughtIds,
        buildingsInBlast(battle, centre, weapon.blastInches),
      );
    },
  });
}

export function resolveBlast(battle: Battle, referee: Referee, caughtIds: readonly string[]): void {
  const { throwerId, weaponName: name } =
    battle.pendingBlast ?? referee.refuse('Nothing is about to explode.');
  battle.pendingBlast = null;
  const caught = blastCandidates(battle).filter((id) => caughtIds.includes(id));
  const buildings = wreckableBuildings(battle).filter(({ id }) => caughtIds.includes(id));
  const thrower = figureOf(battle, throwerId);
  const slot = thrower.weapons.findIndex((carried) => carried.name === name);
  explode(battle, referee, thrower, { figureId: throwerId, slot, name }, caught, buildings);
}
