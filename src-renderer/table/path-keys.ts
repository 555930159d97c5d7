import type { Point } from '../../src-core/geometry/point';
import { toInches } from '../../src-core/geometry/units';
import { ARROWS } from '../ui/arrow-keys';
import { chosenUnits } from '../ui/units.svelte';
import { keyOf } from '../ui/key-reader';

type PathKey = 'add' | 'remove' | 'roof';

const PATH_KEYS: Record<string, PathKey> = { w: 'add', Backspace: 'remove', r: 'roof' };

/** The same keys shape a drag, an aimed move and the ruler. */
export function pathKeyOf(event: KeyboardEvent): PathKey | undefined {
  return PATH_KEYS[keyOf(event)];
}

/** A path's corners once its end is made a waypoint, or its last waypoint is taken back. */
export function bent(corners: readonly Point[], change: 'add' | 'remove', end: Point): Point[] {
  return change === 'add' ? [...corners, end] : corners.slice(0, -1);
}

/** An arrow key steps an inch or a centimetre, or a tenth of one with Shift. */
export function nudged({ x, y }: Point, { key, shiftKey }: KeyboardEvent): Point | undefined {
  const arrow = ARROWS[key];
  const inches = toInches(shiftKey ? 0.1 : 1, chosenUnits());
  return arrow && { x: x + arrow.x * inches, y: y + arrow.y * inches };
}
