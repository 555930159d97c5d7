import type { Point } from '../geometry/point';

export type SideColour = 'blue' | 'red' | 'green' | 'purple' | 'orange' | 'teal';

/** What a step leaves on a map, in inches. */
export type Trail =
  | { kind: 'move'; from: Point; via?: Point[]; to: Point; colour: SideColour }
  | { kind: 'hit' | 'miss'; from: Point; to: Point }
  | { kind: 'blast'; from: Point; to: Point; radiusInches: number }
  | { kind: 'fall'; at: Point; name: string };
