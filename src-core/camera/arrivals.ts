import { changedShare, upsetOf } from './changes';
import { hueOverlapOf } from './colours';
import { type Fate, type Search, spillAround } from './fates';
import { likenessOf, lookIn } from './look';
import type { Miniature } from './miniatures';
import { type Fit, PoseFitter } from './pose-fit';
import { collide, coverOf, type Pose, silhouetteOf } from './silhouette';
import type { Verdict } from './verdicts';

const PLACES_TRIED = 4;
/** The share of a piece's outline that an arrival fills. A die fills less. */
const LEAST_SHARE = 0.5;
/** An arrival brings edges, where a thing taken away leaves fewer. */
const LEAST_EDGES = 1.2;
const MOST_SPILL = 0.3;
/** With hues so alike, the arrival is the better guess. */
const SAME_HUES = 0.6;

/** Something new of this piece's size and shape, whatever its colours, that none of the `explained` poses accounts for. */
function arrivalLike(search: Search, { pose }: Miniature, explained: readonly Pose[]): Fit | undefined {
  const { camera, after, pixels, bystanders } = search;
  const cover = coverOf(
    camera,
    explained.map((each) => silhouetteOf(camera, each)),
  );
  const upright = { at: pose.at, baseInches: pose.baseInches, heightInches: pose.heightInches };
  const free = pixels.filter(({ x, y }) => !cover.has(Math.floor(y) * camera.width + Math.floor(x)));
  return new PoseFitter(camera, after, null)
    .search(upright, free, PLACES_TRIED)
    .find(
      (fit) =>
        fit.score > 0 &&
        search.isOnTable(fit.pose.at) &&
        ![...bystanders, ...explained].some((other) => collide(other, fit.pose)) &&
        changedShare(after.scene, fit.specks, cover) > LEAST_SHARE &&
        upsetOf(after.scene, fit.specks).edges > LEAST_EDGES &&
        spillAround(search, fit) < MOST_SPILL,
    );
}

/** Light and scenery can change a look past knowing, so a piece that vanishes as something like it arrives is asked about. */
export function doubtVanishings(search: Search, verdicts: readonly Verdict[]): void {
  const taken = verdicts.flatMap(({ fate }) => fate.pose ?? []);
  const left = verdicts.flatMap(({ fate: { miniature } }) =>
    miniature.state === 'seen' ? miniature.pose : [],
  );
  for (const verdict of verdicts) {
    const { fate, rivals } = verdict;
    const { miniature } = fate;
    if (fate.pose || rivals.length > 0 || miniature.state === 'lost') continue;
    const fit = arrivalLike(search, miniature, [...taken, ...left]);
    if (!fit) continue;
    const look = lookIn(search.after, fit.specks);
    const arrived: Fate = { miniature, kind: 'stands', pose: fit.pose, look, cost: fate.cost };
    const isCaptured = taken.some((other) => collide(other, miniature.pose));
    const isAlike = !miniature.look || likenessOf(miniature.look, look, hueOverlapOf) > SAME_HUES;
    Object.assign(
      verdict,
      isAlike && !isCaptured ? { fate: arrived, rivals: [fate] } : { rivals: [arrived] },
    );
    taken.push(fit.pose);
  }
}
