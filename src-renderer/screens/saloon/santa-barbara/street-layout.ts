import type { Point } from '../../../../src-core/geometry/point';
import {
  type Cover,
  fighterOf,
  type Gang,
  type GangMatch,
  type Player,
} from '../../../../src-core/games/saloon/santa-barbara/state';

export const STREET = { width: 480, height: 520 };

const GROUND = { top: 150, depth: 370 };
/** How far in from the gang's own edge. */
const INSET = { open: 36, stagger: 16, hiding: 106, cover: 140 };

function spot(gang: Gang, inset: number, index: number, count: number): Point {
  return {
    x: gang === 0 ? inset : STREET.width - inset,
    y: GROUND.top + (GROUND.depth * (index + 0.5)) / count,
  };
}

function besideCover(match: GangMatch, cover: Cover, inset: number): Point {
  const own = match.covers.filter(({ gang }) => gang === cover.gang);
  return spot(cover.gang, inset, own.indexOf(cover), own.length);
}

export function coverSpot(match: GangMatch, cover: Cover): Point {
  return besideCover(match, cover, INSET.cover);
}

/** Where the player's character stands, or lies buried. */
export function playerSpot(match: GangMatch, player: Player): Point {
  const coverId = fighterOf(match, player.id)?.coverId;
  const cover = match.covers.find(({ id }) => id === coverId);
  if (cover) return besideCover(match, cover, INSET.hiding);
  const mates = match.players.filter(({ gang }) => gang === player.gang);
  const index = mates.indexOf(player);
  return spot(player.gang, INSET.open + (index % 2) * INSET.stagger, index, mates.length);
}
