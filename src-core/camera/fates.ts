import { distanceBetween, type Point } from '../geometry/point';
import { clamp } from '../numbers';
import { changedShare, type Upset, upsetOf } from './changes';
import type { Evidence } from './evidence';
import { areaOf, fitOf, likenessOf, type Look, lookIn } from './look';
import { type Miniature, USUAL_HEIGHT } from './miniatures';
import { type Fit, PoseFitter } from './pose-fit';
import { collide, type Pose, silhouetteOf, type ViewCamera } from './silhouette';

/** One thing that may have become of a piece. Costs are roughly the negative logarithm of its chance. */
export interface Fate {
  miniature: Miniature;
  /** `stays` is untouched; `stands` was seen anew, here or elsewhere. */
  kind: 'stays' | 'stands' | 'missing';
  pose: Pose | null;
  look?: Look;
  /** It is upright and in full view, so its height and look may be learnt. */
  isPlain?: boolean;
  /** It fits little better than bare ground, or may be the corner of something larger. However cheap, it is asked about. */
  isShaky?: boolean;
  cost: number;
}

export interface Search {
  camera: ViewCamera;
  before: Evidence;
  after: Evidence;
  pixels: readonly Point[];
  /** The pieces that were not touched. */
  bystanders: readonly Pose[];
  expected: readonly string[];
  isOnTable: (spot: Point) => boolean;
}

const COSTS = {
  leaving: 7.5,
  stayingLost: 4.5,
  upset: 20,
  unlike: 14,
  /** Lying down, it shows sides that were never seen. */
  unlikeLying: 4,
  misfit: 4,
  cut: 1.6,
  spill: 8,
  plainer: 4,
  lying: 2.2,
  unexpected: 1,
  /** For each width of its base that a piece travels. It settles a tie between look-alikes. */
  travel: 0.06,
  /** For each further width, past the longest ordinary move. */
  farTravel: 0.3,
  /** With no look to go by, a find is never sure. */
  stranger: 3.2,
};

const PLACES_TRIED = 7;
/** In widths of the base. */
const LONG_MOVE = 12;
/** Below this share of its usual fit, a piece may be partly hidden. */
const PLAIN_FIT = 0.6;
const SHAKY_FIT = 0.15;
const SURE_LIKENESS = 0.85;
/** A shadow or a neighbour may fill this share of the ring around a piece. */
const FREE_SPILL = 0.35;
/** A good fit of a lying figure, by the pixel. */
const LYING_FIT = 0.6;

export function stayingCost({ share, kept }: Upset): number {
  return COSTS.upset * Math.min(1, share * 1.5) * (1 - kept) ** 1.5;
}

/** A piece that was out of sight may be put back anywhere. */
function travelCost(bases: number, wasSeen: boolean): number {
  return (
    COSTS.travel * Math.min(LONG_MOVE, bases) +
    (wasSeen ? COSTS.farTravel * clamp(bases - LONG_MOVE, 0, 4) : 0)
  );
}

/** How much of the ring around a pose is also new, as it is for a patch of a card. */
export function spillAround({ camera, after }: Search, { pose, specks }: Fit): number {
  const inside = new Set(specks.map(({ x, y }) => y * camera.width + x));
  const ring = silhouetteOf(camera, { ...pose, baseInches: pose.baseInches * 1.7 }).filter(
    ({ x, y }) => !inside.has(y * camera.width + x),
  );
  return ring.filter(({ x, y }) => (after.at(x, y)?.bare ?? 1) < 0.004).length / (ring.length || 1);
}

/** Fits a piece that is about to be looked for to the view in which it last stood, and learns its look there. Gives how well it fits, by the pixel. */
function study({ camera, before }: Search, miniature: Miniature): number {
  if (!miniature.isMeasured)
    miniature.pose = new PoseFitter(camera, before, null).measure(
      miniature.pose,
      0.5 * miniature.pose.baseInches,
      true,
    ).pose;
  const specks = silhouetteOf(camera, miniature.pose);
  miniature.look ??= lookIn(before, specks);
  return fitOf(before, specks, miniature.look) / (areaOf(specks) || 1);
}

/** Straight under the camera, a figure's height cannot be told. */
function isSeenFromAbove(camera: ViewCamera, { at }: Pose): boolean {
  return distanceBetween(at, camera.toTable(camera.toPixel(at, 1))) < 0.35;
}

/** The pose lying near its old spot, if by shape alone that fits better than standing. */
function lyingFits({ camera, after }: Search, upright: Pose): Fit[] {
  const fitter = new PoseFitter(camera, after, null);
  const lying = fitter.lay({
    ...upright,
    heightInches: Math.max(upright.heightInches, USUAL_HEIGHT * upright.baseInches),
  });
  return lying.score > fitter.slide(upright, 1.5 * upright.baseInches).score ? [lying] : [];
}

/** All that may have become of a piece that was disturbed, or that is missing. */
export function fatesOf(search: Search, miniature: Miniature): Fate[] {
  const { camera, after, pixels, bystanders, expected } = search;
  const { scene } = after;
  const wasSeen = miniature.state === 'seen';
  const standard = clamp(wasSeen ? study(search, miniature) * 0.8 : 1.2, 0.35, 1.3);
  const { pose, look } = miniature;
  const upright = { at: pose.at, baseInches: pose.baseInches, heightInches: pose.heightInches };
  const fitter = new PoseFitter(camera, after, look);
  // Whose turn it is says nothing of when a hidden figure comes into view.
  const surprise = wasSeen && expected.length > 0 && !expected.includes(miniature.id) ? COSTS.unexpected : 0;

  function fateAt(fit: Fit): Fate[] {
    const { at, lyingDegrees } = fit.pose;
    if (!search.isOnTable(at) || bystanders.some((other) => collide(other, fit.pose))) return [];
    const upset = upsetOf(scene, fit.specks);
    const isLying = lyingDegrees !== undefined;
    const quality = fit.score / (areaOf(fit.specks) || 1) / (isLying ? LYING_FIT : standard);
    if (upset.share < 0.15 || quality < -0.1) return [];
    const seen = lookIn(after, fit.specks);
    const likeness = look ? likenessOf(look, seen) : 0;
    const spill = spillAround(search, fit);
    // A piece that was only nudged has all the edges it had.
    const isNudged = wasSeen && !isLying && collide(pose, fit.pose);
    const cost =
      (look ? (isLying ? COSTS.unlikeLying : COSTS.unlike) * Math.max(0, 0.95 - likeness) : COSTS.stranger) +
      COSTS.misfit * (quality < 1 ? 1 - quality : Math.max(-0.25, (1 - quality) / 2)) +
      COSTS.spill * Math.max(0, spill - FREE_SPILL) +
      (isNudged ? 2 : 1) * COSTS.plainer * clamp(-Math.log(upset.edges) - 0.2, 0, 1.5) +
      travelCost(distanceBetween(at, pose.at) / pose.baseInches, wasSeen) +
      (isLying ? COSTS.lying : 0) +
      (fit.isCut ? COSTS.cut : 0) +
      surprise;
    return [
      {
        miniature,
        kind: 'stands',
        pose: fit.pose,
        look: seen,
        isPlain: !isLying && !fit.isCut && quality > PLAIN_FIT,
        isShaky:
          !isLying && !isNudged && (quality < SHAKY_FIT || (spill > FREE_SPILL && likeness < SURE_LIKENESS)),
        cost,
      },
    ];
  }

  function fatesNear(fit: Fit): Fate[] {
    const whole = fateAt(fit);
    if (!look || whole[0]?.isPlain || likenessOf(look, lookIn(after, fit.specks)) < 0.75) return whole;
    const part = fitter.peek(fit.pose);
    const hidden = silhouetteOf(camera, part.pose).filter(
      ({ x, y }) => !part.specks.some((shown) => shown.x === x && shown.y === y),
    );
    // Whatever hides it was there before.
    return part.score > fit.score && changedShare(scene, hidden) < 0.45 ? [...whole, ...fateAt(part)] : whole;
  }

  // A height learnt beside a neighbour may be wrong, and a missing piece has no empty spot to vouch for it.
  const heights = new Set([pose.heightInches, ...(wasSeen ? [] : [USUAL_HEIGHT * pose.baseInches])]);
  const found = [...heights]
    .flatMap((heightInches) => fitter.search({ ...upright, heightInches }, pixels, PLACES_TRIED))
    .flatMap(fatesNear);
  if (!wasSeen)
    return [
      ...found,
      {
        miniature,
        kind: 'missing',
        pose: null,
        cost: miniature.state === 'lifted' ? COSTS.leaving : COSTS.stayingLost,
      },
    ];
  const specks = silhouetteOf(camera, pose);
  const canLie =
    (pose.heightInches > 0.7 * pose.baseInches || isSeenFromAbove(camera, pose)) &&
    changedShare(scene, specks) > 0.3;
  return [
    ...found,
    ...fatesNear(fitter.slide(upright, 0.6 * pose.baseInches)),
    ...(canLie ? lyingFits(search, upright).flatMap(fateAt) : []),
    { miniature, kind: 'stays', pose, cost: stayingCost(upsetOf(scene, specks)) },
    { miniature, kind: 'missing', pose: null, cost: COSTS.leaving + surprise },
  ];
}
