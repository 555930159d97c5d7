import type { Point } from '../geometry/point';
import { Corridor, type Cut, type Lane, meeting, openLanes, shadowOf } from '../geometry/sight-corridor';
import { HAIR } from '../geometry/sight-obstacles';
import { lengthOf, type Span, without } from '../geometry/spans';
import { type Barrier, isWithin, standsWithin } from './sight-barriers';
import { barriersOfBodies, type Body, type Stance } from './sight-bodies';
import type { Barriers } from './sight-index';
import { type Cover, isWalled } from './terrain';

export interface Cause {
  barrier: Barrier;
  at: Point;
}

export interface Sight {
  cover: Cover | 'blocked';
  /** The line that was judged: the looker's best, or centre to centre if none gets through. */
  from: Point;
  to: Point;
  /** What blocks it or gives the cover. For a clear line: cover that would count if the looker were not touching it. */
  cause: Cause | null;
}

/** Someone in a thicket can see out and be seen, though nobody sees through it. */
export function isAmid({ base, elevationInches }: Stance, barrier: Barrier): boolean {
  const { piece } = barrier;
  const isOnTop = elevationInches > 0 && elevationInches >= piece.heightInches;
  return !isWalled(piece) && !isOnTop && standsWithin(base, barrier);
}

/** A building is touched one wall at a time, except from its roof. */
function touchedBy(
  barriers: Barriers,
  { base, elevationInches }: Stance,
  crowd: readonly Barrier[],
): ReadonlySet<unknown> {
  const reachInches = barriers.rules.touchingCoverInches;
  const touched = new Set<unknown>();
  for (const barrier of [...barriers.near(base, reachInches), ...crowd]) {
    const { piece, wall } = barrier;
    const touches =
      'segment' in barrier
        ? isWithin(base, barrier.segment, reachInches)
        : standsWithin(base, barrier) && (!isWalled(piece) || elevationInches >= piece.heightInches);
    if (touches) touched.add(wall ?? piece);
  }
  return touched;
}

type BarrierCut = Cut<Barrier>;

const CENTRE_LINE: Lane = { fromSide: 0, toSide: 0 };

function shadowsOf(cuts: readonly BarrierCut[], lane: Lane): Span[] {
  return cuts.map((cut) => shadowOf(cut, lane.fromSide));
}

/** The cut that hides most of the target, and of equals the one nearest to it. */
function widestCut(cuts: readonly BarrierCut[], lane: Lane, width: Span): BarrierCut | undefined {
  const ranked = cuts.map((cut) => {
    const [from, to] = shadowOf(cut, lane.fromSide);
    const inches = Math.min(to, width[1]) - Math.max(from, width[0]);
    return { cut, rank: inches + meeting(cut, lane).share / 1000 };
  });
  return ranked.sort((first, second) => second.rank - first.rank)[0]?.cut;
}

/** `leanedOn` are the walls that the looker peers round. What they hide, the rest of that building does not cover. */
function shareHidden(
  lane: Lane,
  width: Span,
  cuts: readonly BarrierCut[],
  leanedOn: readonly BarrierCut[],
): number {
  const inView = without([width], shadowsOf(leanedOn, lane));
  let bareInches = lengthOf(without(inView, shadowsOf(cuts, lane)));
  if (leanedOn.length > 0) {
    const others = cuts.filter((cut) => leanedOn.every(({ source }) => source.piece !== cut.source.piece));
    bareInches += lengthOf(without(without([width], inView), shadowsOf(others, lane)));
  }
  return 1 - bareInches / (width[1] - width[0]);
}

/** The lane with the least cover. Hard pieces also count toward soft cover. */
function bestView(
  lanes: readonly Lane[],
  width: Span,
  cuts: readonly BarrierCut[],
  leanedOn: readonly BarrierCut[],
  coveredShare: number,
): { lane: Lane; cover: Cover; cut?: BarrierCut } {
  const laneClearOf = (counted: readonly BarrierCut[]): Lane | undefined =>
    lanes.find((lane) => shareHidden(lane, width, counted, leanedOn) < coveredShare - HAIR);
  const [soft, hard] = [ofGrade(cuts, 'soft'), ofGrade(cuts, 'hard')];
  const clear = laneClearOf([...hard, ...soft]);
  if (clear) return { lane: clear, cover: 'none' };
  const softer = soft.length > 0 ? laneClearOf(hard) : undefined;
  const lane = softer ?? lanes[0] ?? CENTRE_LINE;
  return { lane, cover: softer ? 'soft' : 'hard', cut: widestCut(softer ? soft : hard, lane, width) };
}

function ofGrade(cuts: readonly BarrierCut[], cover: Cover): BarrierCut[] {
  return cuts.filter(({ source }) => source.piece.cover === cover);
}

function firstOnCentreLine(cuts: readonly BarrierCut[], lane: Lane, width: Span): BarrierCut | undefined {
  const crossing = cuts.filter(({ start, end }) => start.side * end.side <= HAIR);
  crossing.sort((first, second) => meeting(first, lane).share - meeting(second, lane).share);
  return crossing[0] ?? widestCut(cuts, lane, width);
}

function isOpaque(barrier: Barrier, looker: Stance, target: Stance): boolean {
  return barrier.piece.sight === 'blocks' && !isAmid(looker, barrier) && !isAmid(target, barrier);
}

/**
 * A barrier that blocks sight all by itself, if there is one: a cheap way to rule out most of a crowd.
 * `likely` is tried first.
 */
export function screenBetween(
  barriers: Barriers,
  looker: Stance,
  target: Stance,
  likely?: Barrier,
): Barrier | undefined {
  const corridor = new Corridor(looker.base, target.base);
  const slope = [looker.eyeInches, target.eyeInches] as const;
  const screens = (barrier: Barrier): boolean =>
    'segment' in barrier && isOpaque(barrier, looker, target) && corridor.isBarredBy(barrier, slope);
  if (likely && screens(likely)) return likely;
  return barriers.findBetween(looker.base, target.base, corridor.passes, screens);
}

/** Sight is the same from either end. Cover is the target's. */
export function sightFrom(
  barriers: Barriers,
  looker: Stance,
  target: Stance,
  bodies: readonly Body[],
): Sight {
  const { coverHeightInches, partlyHiddenPercent } = barriers.rules;
  const corridor = new Corridor(looker.base, target.base);
  const crowd = barriersOfBodies(bodies, [looker, target], corridor.passes);
  const near = [...barriers.between(looker.base, target.base, corridor.passes), ...crowd];
  const sightAlong = (lane: Lane, cover: Sight['cover'], cut?: BarrierCut): Sight => ({
    cover,
    from: corridor.pointAt({ share: 0, side: lane.fromSide }),
    to: corridor.pointAt({ share: 1, side: lane.toSide }),
    cause: cut ? { barrier: cut.source, at: corridor.pointAt(meeting(cut, lane)) } : null,
  });
  if (near.length === 0) return sightAlong(CENTRE_LINE, 'none');

  const opaque = near.filter((barrier) => isOpaque(barrier, looker, target));
  const hiding = corridor.cutsBy(opaque, [looker.eyeInches, target.eyeInches]);
  const width = corridor.widthAt('to', target.eyeInches, opaque);
  const lanes = openLanes(corridor.widthAt('from', looker.eyeInches, opaque), width, hiding);
  if (lanes.length === 0)
    return sightAlong(CENTRE_LINE, 'blocked', firstOnCentreLine(hiding, CENTRE_LINE, width));

  const lowOn = ({ elevationInches }: Stance): number => elevationInches + coverHeightInches;
  const covering = [...hiding, ...corridor.cutsBy(near, [lowOn(looker), lowOn(target)])];
  const touched = touchedBy(barriers, looker, crowd);
  const isTouched = ({ piece, wall }: Barrier): boolean => touched.has(piece) || touched.has(wall);
  const untouched = covering.filter(({ source }) => !isTouched(source));
  const leanedOn = hiding.filter(({ source }) => isTouched(source));
  const coveredShare = partlyHiddenPercent / 100;
  const { lane, cover, cut } = bestView(lanes, width, untouched, leanedOn, coveredShare);
  return sightAlong(lane, cover, cut ?? bestView([lane], width, covering, [], coveredShare).cut);
}
