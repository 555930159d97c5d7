import RBush, { type BBox } from 'rbush';
import { intoFrame } from '../geometry/frame';
import { bearingDegrees, distanceBetween, type Point } from '../geometry/point';
import type { Segment } from '../geometry/polygon';
import type { Opening } from '../table/terrain';

/** As the file has it. Map makers clear `closed` for whatever lets light through, which is usually a window. */
export interface Portal {
  ends: Segment;
  closed: boolean;
}

export interface VttOpening extends Pick<Opening, 'kind' | 'open'> {
  ends: Segment;
}

/** How far to one side of its door a frame may be drawn. */
const SLACK_CELLS = 0.15;

/** The stretch that both cover, if one lies along the other for over half the shorter's length. Leaves side by side do not. */
function joinedEnds(first: Segment, second: Segment): Segment | null {
  const [short, long] =
    distanceBetween(...first) < distanceBetween(...second) ? [first, second] : [second, first];
  const frame = { centre: long[0], rotationDegrees: bearingDegrees(...long) };
  const along = (point: Point): number => intoFrame(frame, point).x;
  if (short.some((end) => Math.abs(intoFrame(frame, end).y) > SLACK_CELLS)) return null;
  const [from, to] = along(short[0]) < along(short[1]) ? short : [short[1], short[0]];
  const length = distanceBetween(...long);
  const shared = Math.min(along(to), length) - Math.max(along(from), 0);
  if (shared <= distanceBetween(...short) / 2) return null;
  return [along(from) < 0 ? from : long[0], along(to) > length ? to : long[1]];
}

function boxAbout([from, to]: Segment): BBox {
  return {
    minX: Math.min(from.x, to.x) - SLACK_CELLS,
    minY: Math.min(from.y, to.y) - SLACK_CELLS,
    maxX: Math.max(from.x, to.x) + SLACK_CELLS,
    maxY: Math.max(from.y, to.y) + SLACK_CELLS,
  };
}

/** Portals that lie on each other, as a frame does on its door, are one opening, and a shut door if any is closed. */
export function openingsOf(portals: readonly Portal[]): VttOpening[] {
  const [placed, kept] = [new RBush<Portal & BBox>(), new Set<Portal>()];
  for (let { ends, closed } of portals) {
    for (const other of placed.search(boxAbout(ends))) {
      const joined = joinedEnds(ends, other.ends);
      if (!joined) continue;
      [ends, closed] = [joined, closed || other.closed];
      placed.remove(other);
      kept.delete(other);
    }
    const portal = { ends, closed, ...boxAbout(ends) };
    placed.insert(portal);
    kept.add(portal);
  }
  return [...kept].map(({ ends, closed }) => ({ ends, kind: closed ? 'door' : 'window', open: !closed }));
}

/** For a map whose maker left its doors open. */
export function withWindowsAsDoors(openings: readonly VttOpening[]): VttOpening[] {
  return openings.map((opening) => ({ ...opening, kind: 'door' }));
}
