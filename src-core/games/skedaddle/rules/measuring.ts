import { type Base, gapInches, radiusOf, roundBase } from '../../../geometry/base';
import { toTenth } from '../../../geometry/inches';
import { distanceBetween, type Point } from '../../../geometry/point';
import type { Battle } from '../state/battle-state';
import { baseOf, findPiece, isOnTable, nameOf } from '../state/pieces';
import { elevationOf } from '../state/roofs';
import type { Sight } from '../../../table/sight';
import { sightBetween } from './line-of-sight';
import type { Cover } from '../../../table/terrain';
import { asDistance, asLimit, phrase, type Phrase } from '../../../geometry/phrase';

export type RangeBand = 'point-blank' | 'short' | 'long';

/** What the players read off the real table. Whatever they give overrules the drawn one. */
export interface Reading {
  inches?: number;
  band?: RangeBand;
  cover?: Cover | 'blocked';
}

export interface Survey {
  /** Null with no map and no tape reading: the players say that it is in range. */
  inches: number | null;
  cover: Cover | 'blocked';
  /** What the drawn table says, whether or not the players overrule it. */
  sight: Sight | null;
}

export function inchesApart(battle: Battle, first: Base, second: Base, riseInches: number): number {
  const fromCentres = battle.rules.settings.measureFromCentres.value;
  const level = fromCentres ? distanceBetween(first.centre, second.centre) : gapInches(first, second);
  return toTenth(Math.hypot(level, riseInches));
}

/** What distances start from: the base, or its bare centre. Nothing for a piece that is off the table. */
export function measuredBase(battle: Battle, id: string): Base | undefined {
  const piece = findPiece(battle, id);
  if (!piece || !isOnTable(piece)) return undefined;
  return battle.rules.settings.measureFromCentres.value
    ? roundBase(piece.model.position, 0)
    : baseOf(battle, id);
}

/** Along the slope, where one stands higher. */
export function inchesBetween(battle: Battle, fromId: string, toId: string): number {
  const riseInches = elevationOf(battle, toId) - elevationOf(battle, fromId);
  return inchesApart(battle, baseOf(battle, fromId), baseOf(battle, toId), riseInches);
}

export function inchesToSpot(battle: Battle, fromId: string, spot: Point, spotElevationInches = 0): number {
  const riseInches = spotElevationInches - elevationOf(battle, fromId);
  return inchesApart(battle, baseOf(battle, fromId), roundBase(spot, 0), riseInches);
}

/** Contact is edge to edge, however ranges are measured. */
export function areTouching(first: Base, second: Base): boolean {
  const leastInches = distanceBetween(first.centre, second.centre) - radiusOf(first) - radiusOf(second);
  return leastInches < 1 && toTenth(gapInches(first, second)) === 0;
}

/** Whether figures at two heights can reach each other: one on a crate can, one on a roof cannot. */
export function areLevel(battle: Battle, firstInches: number, secondInches: number): boolean {
  return toTenth(Math.abs(firstInches - secondInches)) <= battle.rules.settings.contactRiseInches.value;
}

export function areInContact(battle: Battle, firstId: string, secondId: string): boolean {
  return (
    areTouching(baseOf(battle, firstId), baseOf(battle, secondId)) &&
    areLevel(battle, elevationOf(battle, firstId), elevationOf(battle, secondId))
  );
}

/** The one place where rules get distance, sight and cover. */
export function survey(battle: Battle, fromId: string, toId: string, reading: Reading = {}): Survey {
  const drawn = battle.mapped ? inchesBetween(battle, fromId, toId) : null;
  const sight = battle.mapped ? sightBetween(battle, fromId, toId) : null;
  return {
    inches: reading.inches === undefined ? drawn : toTenth(reading.inches),
    cover: reading.cover ?? sight?.cover ?? 'none',
    sight,
  };
}

/** "Bandit is 7.4″ away; Command reaches 6″." */
export function whyTooFar(
  battle: Battle,
  targetId: string,
  inches: number | null,
  reach: { of: string; inches: number },
): Phrase | null {
  if (inches === null || inches <= reach.inches) return null;
  return phrase`${nameOf(battle, targetId)} is ${asDistance(inches)} away; ${reach.of} reaches ${asLimit(reach.inches)}.`;
}
