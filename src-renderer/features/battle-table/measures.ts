import { type Base, gapBetween } from '../../../src-core/geometry/base';
import { distanceBetween, pathLength, type Point } from '../../../src-core/geometry/point';
import { formatInches } from '../../../src-core/geometry/inches';
import { legsOf } from '../../../src-core/geometry/polygon';
import type { PinnedRuler } from '../../../src-core/games/skedaddle/state/battle-state';
import { measuredBase } from '../../../src-core/games/skedaddle/rules/measuring';
import { hoverLink } from './hover-distance';
import type { Scene } from './scene';
import type { Link, Ring, Tone } from './table-view';

export const TONE_COLOURS: Record<Tone, string> = {
  move: '#1c5f66',
  command: '#85560a',
  range: '#2a1d12',
  attack: '#9c2617',
  snake: '#3d5a1a',
  muted: '#6e6252',
};

/** A line on the table, in inches, with its reading. */
export interface Measure {
  from: Point;
  corners?: readonly Point[];
  to: Point;
  label: string;
  tone: Tone;
  /** A tape has end stops, as a ruler does. */
  style: 'link' | 'tape';
  /** Set on a pinned ruler, whose label unpins it. */
  rulerId?: string;
}

function linkMeasures({ battle }: Scene, links: readonly Link[]): Measure[] {
  return links.flatMap(({ fromId, toId, label, tone, sight }) => {
    const [first, second] = [measuredBase(battle, fromId), measuredBase(battle, toId)];
    if (!first || !second) return [];
    const { from, to } = sight ?? gapBetween(first, second);
    return [{ from, to, label, tone, style: 'link' }];
  });
}

function tape({ from, corners, to }: Omit<PinnedRuler, 'id'>): Measure {
  const length = formatInches(pathLength([from, ...corners, to]));
  return {
    from,
    corners,
    to,
    label: corners.length > 0 ? `Total ${length}` : length,
    tone: 'range',
    style: 'tape',
  };
}

/** Each leg of a path that has more than one. */
export function legMeasures(points: readonly Point[]): Measure[] {
  const legs = legsOf(points).filter((leg) => distanceBetween(...leg) > 0);
  if (legs.length < 2) return [];
  return legs.map(([from, to]) => ({
    from,
    to,
    label: formatInches(distanceBetween(from, to)),
    tone: 'muted',
    style: 'link',
  }));
}

/** The rules' links and the pinned rulers. */
export function standingMeasures(scene: Scene): Measure[] {
  const pinned = scene.battle.rulers.map((ruler) => ({ ...tape(ruler), rulerId: ruler.id }));
  return [...linkMeasures(scene, scene.marks.links), ...pinned];
}

/** Those that follow the pointer. */
export function liveMeasures(scene: Scene): Measure[] {
  const { ruler } = scene.live;
  if (ruler) return [tape(ruler)];
  const link = hoverLink(scene);
  const isShown = scene.marks.links.some(({ fromId, toId }) => fromId === link?.fromId && toId === link.toId);
  return link && !isShown ? linkMeasures(scene, [link]) : [];
}

export function shownRings({ battle, marks, allRings }: Scene): (Ring & { base: Base })[] {
  const rings = allRings ? [...marks.rings, ...marks.optionalRings] : marks.rings;
  const distinct = new Map(rings.map((ring) => [`${ring.pieceId} ${ring.inches} ${ring.label}`, ring]));
  return [...distinct.values()].flatMap((ring) => {
    const base = measuredBase(battle, ring.pieceId);
    return base ? [{ ...ring, base }] : [];
  });
}
