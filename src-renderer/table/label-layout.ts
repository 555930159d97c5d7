import RBush, { type BBox } from 'rbush';
import type { Point } from '../../src-core/geometry/point';
import { type Box, boxAround, overlapArea, type Size } from '../../src-core/geometry/box';

export interface LabelRequest extends Size {
  /** Where its centre may go, best first. */
  spots: Iterable<Point>;
  /** With no free spot, an essential label takes the least crowded one and any other is left out. */
  essential: boolean;
}

const NEGLIGIBLE_AREA = 0.01;

type Taken = BBox & { box: Box };

function filed(box: Box): Taken {
  return { minX: box.x, minY: box.y, maxX: box.x + box.width, maxY: box.y + box.height, box };
}

function coveredArea(box: Box, others: readonly Taken[]): number {
  let area = 0;
  for (const other of others) area += overlapArea(box, other.box);
  return area;
}

function bestBox(request: LabelRequest, taken: RBush<Taken>, view: Box): Box | undefined {
  let best: Box | undefined;
  let leastLost = request.essential ? Infinity : NEGLIGIBLE_AREA;
  // What covered one spot most likely covers the next, which saves a search.
  let neighbours: Taken[] = [];
  for (const spot of request.spots) {
    const box = boxAround(spot, request);
    const outside = box.width * box.height - overlapArea(box, view);
    if (outside + coveredArea(box, neighbours) >= leastLost) continue;
    neighbours = taken.search(filed(box));
    const lost = outside + coveredArea(box, neighbours);
    if (lost < NEGLIGIBLE_AREA) return box;
    if (lost < leastLost) [best, leastLost] = [box, lost];
  }
  return best;
}

/** Gives each label in turn its first spot that is in view and clear of the obstacles and of earlier labels. */
export function placeLabels<Label extends LabelRequest>(
  labels: readonly Label[],
  obstacles: readonly Box[],
  view: Box,
): { label: Label; box: Box }[] {
  const taken = new RBush<Taken>().load(obstacles.map(filed));
  return labels.flatMap((label) => {
    const box = bestBox(label, taken, view);
    if (!box) return [];
    taken.insert(filed(box));
    return [{ label, box }];
  });
}
