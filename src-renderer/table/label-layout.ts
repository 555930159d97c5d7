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

function coveredArea(box: Box, others: readonly Taken[], enough = Infinity): number {
  let area = 0;
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  for (const other of others) {
    if (other.minX >= right || other.maxX <= box.x || other.minY >= bottom || other.maxY <= box.y) continue;
    area += overlapArea(box, other.box);
    if (area >= enough) break;
  }
  return area;
}

/** Placed labels are few and large, so in a crowd they rule out most spots with no search among the obstacles. */
function bestBox(
  request: LabelRequest,
  placed: Taken[],
  obstacles: RBush<Taken>,
  view: Box,
): Box | undefined {
  let best: Box | undefined;
  let leastLost = request.essential ? Infinity : NEGLIGIBLE_AREA;
  for (const spot of request.spots) {
    const box = boxAround(spot, request);
    let lost = box.width * box.height - overlapArea(box, view);
    lost += coveredArea(box, placed, leastLost - lost);
    if (lost >= leastLost) continue;
    if (request.essential) lost += coveredArea(box, obstacles.search(filed(box)));
    else if (obstacles.collides(filed(box))) continue;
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
  const index = new RBush<Taken>().load(obstacles.map(filed));
  const placed: Taken[] = [];
  return labels.flatMap((label) => {
    const box = bestBox(label, placed, index, view);
    if (!box) return [];
    placed.push(filed(box));
    return [{ label, box }];
  });
}
