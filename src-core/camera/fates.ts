import { distanceBetween, type Point } from '../geometry/point';
import { clamp } from '../numbers';
import { changedShare, type Upset, upsetOf } from './changes';
import type { Evidence } from './evidence';
import { areaOf, fitOf, likenessOf, type Look, lookIn } from './look';
import type { Miniature } from './miniatures';
import { type Fit, PoseFitter } from './pose-fit';
import { collide, type Pose, silhouetteOf, type ViewCamera } from './silhouette';

/** One thing that may have become of a piece. Costs are roughly the negative logarithm of its chance. */
export interface Fate {
  miniature: Miniature;
  /** `stays` is untouched; `stands` was seen anew, here or elsewhere. */
  kind: 'stays' | 'stands' | 'missing';
  pose: Pose | null;
  look?: Look;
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
  misfit: 4,
  spill: 8,
  plainer: 4,
  lying: 1.2,
  unexpected: 1,
  /** For each width of its base that a piece travels. It settles a tie between look-alikes. */
  travel: 0.025,
  /** With no look to go by, a find is never sure. */
  stranger: 3.2,
};

const PLACES_TRIED = 7;

export function stayingCost({ share, kept }: Upset): number {
  return COSTS.upset * Math.min(1, share * 1.5) * (1 - kept) ** 1.5;
}

/** How much of the ring around a pose is also new, as it is for a patch of a card. */
function spillAround({ camera, after }: Search, { pose, specks }: Fit): number {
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
    ).pose;
  const specks = silhouetteOf(camera, miniature.pose);
  miniature.look ??= lookIn(before, specks);
  return fitOf(before, specks, miniature.look) / (areaOf(specks) || 1);
}

/** All that may have become of a piece that was disturbed, or that is missing. */
export function fatesOf(search: Search, miniature: Miniature): Fate[] {
  const { camera, after, pixels, bystanders, expected } = search;
  const { scene } = after;
  const wasSeen = miniature.state === 'seen';
  const standard = clamp(wasSeen ? study(search, miniature) * 0.8 : 1, 0.35, 1);
  const { pose, look } = miniature;
  const upright = { at: pose.at, baseInches: pose.baseInches, heightInches: pose.heightInches };
  const fitter = new PoseFitter(camera, after, look);
  const surprise = expected.length > 0 && !expected.includes(miniature.id) ? COSTS.unexpected : 0;

  function fateAt(fit: Fit): Fate[] {
    const { at, lyingDegrees } = fit.pose;
    if (!search.isOnTable(at) || bystanders.some((other) => collide(other, fit.pose))) return [];
    const upset = upsetOf(scene, fit.specks);
    const quality = fit.score / (areaOf(fit.specks) || 1) / standard;
    if (upset.share < 0.15 || quality < -0.1) return [];
    const seen = lookIn(after, fit.specks);
    const likeness = look ? likenessOf(look, seen) : 0;
    const spill = spillAround(search, fit);
    const cost =
      (look ? COSTS.unlike * Math.max(0, 0.95 - likeness) : COSTS.stranger) +
      COSTS.misfit * Math.max(-0.1, 1 - quality) +
      COSTS.spill * Math.max(0, spill - 0.35) +
      COSTS.plainer * clamp(-Math.log(upset.edges) - 0.2, 0, 1.5) +
      COSTS.travel * Math.min(30, distanceBetween(at, pose.at) / pose.baseInches) +
      (lyingDegrees === undefined || pose.lyingDegrees !== undefined ? 0 : COSTS.lying) +
      surprise;
    return [{ miniature, kind: 'stands', pose: fit.pose, look: seen, cost }];
  }

  const found = fitter.search(upright, pixels, PLACES_TRIED).flatMap(fateAt);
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
  const canLie = pose.heightInches > 0.7 * pose.baseInches && changedShare(scene, specks) > 0.3;
  return [
    ...found,
    ...fateAt(fitter.slide(upright, 0.6 * pose.baseInches)),
    ...(canLie ? fateAt(fitter.lay(pose)) : []),
    { miniature, kind: 'stays', pose, cost: stayingCost(upsetOf(scene, specks)) },
    { miniature, kind: 'missing', pose: null, cost: COSTS.leaving + surprise },
  ];
}
