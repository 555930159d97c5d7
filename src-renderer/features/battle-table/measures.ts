import { gapBetween } from '../../../src-core/geometry/base';
import { distanceBetween, pathLength, type Point } from '../../../src-core/geometry/point';
import { legsOf } from '../../../src-core/geometry/polygon';
import type { PinnedRuler } from '../../../src-core/games/skedaddle/state/battle-state';
import { measuredBase } from '../../../src-core/games/skedaddle/rules/measuring';
import { hoverLink } from './hover-distance';
import { type Scene, trialOf } from './scene';
import type { Link } from './marks';
import type { Circle, Measure } from '../../table/drawing';
import { showDistance, showLimit } from '../../ui/units.svelte';

/** A route rounds a corner in legs shorter than this, whose labels would bury it. */
const LABELLED_LEG_INCHES = 1;

function linkMeasures({ battle }: Scene, links: readonly Link[]): Measure[] {
  return links.flatMap(({ fromId, toId, label, tone, sight }) => {
    const [first, second] = [measuredBase(battle, fromId), measuredBase(battle, toId)];
    if (!first || !second) return [];
    const { from, to } = sight ?? gapBetween(first, second);
    return [{ from, to, label, tone, style: 'link' }];
  });
}

function tape({ from, corners, to }: Omit<PinnedRuler, 'id'>): Measure {
  const length = showDistance(pathLength([from, ...corners, to]));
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
function legMeasures(points: readonly Point[]): Measure[] {
  const legs = legsOf(points).filter((leg) => distanceBetween(...leg) > 0);
  if (legs.length < 2) return [];
  return legs.map(([from, to]) => ({
    from,
    to,
    label: showDistance(distanceBetween(from, to)),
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

export function shownRings({ battle, marks, allRings }: Scene): Circle[] {
  const rings = allRings ? [...marks.rings, ...marks.optionalRings] : marks.rings;
  const distinct = new Map(rings.map((ring) => [`${ring.pieceId} ${ring.inches} ${ring.label}`, ring]));
  return [...distinct.values()].flatMap((ring) => {
    const base = measuredBase(battle, ring.pieceId);
    return base ? [{ ...ring, base }] : [];
  });
}

/** The readings along the way. */
function routeMeasures(scene: Scene): Measure[] {
  const trial = trialOf(scene);
  if (!trial?.reading.route) return [];
  const { points, climbs = [] } = trial.reading.route;
  const heights = climbs.map(({ at, riseInches }): Measure => {
    const label = `${riseInches > 0 ? 'Up' : 'Down'} ${showLimit(Math.abs(riseInches))}`;
    return { from: at, to: at, label, tone: 'command', style: 'link' };
  });
  const legs = legMeasures(points).filter(({ from, to }) => distanceBetween(from, to) >= LABELLED_LEG_INCHES);
  return [...legs, ...heights];
}

/** The legs of the way being tried, and of every ruler. */
export function shownLegs(scene: Scene): Measure[] {
  const { ruler } = scene.live;
  const rulers = ruler ? [ruler, ...scene.battle.rulers] : scene.battle.rulers;
  const legs = rulers.flatMap(({ from, corners, to }) => legMeasures([from, ...corners, to]));
  return [...routeMeasures(scene), ...legs];
}
