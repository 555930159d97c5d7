import type { Point } from '../../../src-core/geometry/point';
import type { Trail } from '../../../src-core/table/trail-shapes';
import type { SpotReading } from '../../../src-core/games/skedaddle/actions/dragging';
import type { Ground } from '../../../src-core/table/reachable-ground';
import type { Sight } from '../../../src-core/table/sight';
import type { Prospect } from '../../../src-core/games/skedaddle/actions/sight-lookout';
import type { Tone } from '../../table/drawing';

/** A ring at a distance from a piece's base edge (or its centre, where the rules measure from centres). */
export interface Ring {
  pieceId: string;
  inches: number;
  label: string;
  tone: Tone;
}

/** A labelled line between two pieces. */
export interface Link {
  fromId: string;
  toId: string;
  label: string;
  tone: Tone;
  /** The line that was judged, which is drawn in place of the shortest one. */
  sight?: Sight;
}

/** Where the camera thinks that a piece may have gone. With no spot, out of its sight. */
export interface GuessMark {
  pieceId: string;
  to: Point | null;
  label: string;
}

/** What the rules want shown over the table. The table holds no rule of its own. */
export interface TableMarks {
  /** Whose card or order it is: pointing at a piece shows its distance from this one. */
  activeId: string | null;
  selectedId: string | null;
  /** Pieces that can be picked now. */
  litIds: readonly string[];
  rings: readonly Ring[];
  /** Shown as well while the Rings switch is on. */
  optionalRings: readonly Ring[];
  links: readonly Link[];
  /** The odds on each target of a shot being aimed. */
  prospects?: readonly Prospect[];
  /** Where a Move that is being aimed can end, nearest first. */
  reach?: readonly Ground[];
  /** A charge that waits for its dice. */
  planned?: { pieceId: string; to: Point; reading: SpotReading };
  guesses?: readonly GuessMark[];
  /** Moves and attacks that have already happened. */
  trails?: readonly Trail[];
  /** Set while the player is choosing a spot: for a move, the piece's ghost follows the pointer; for a throw, the blast does. */
  aiming: { ghostId: string | null; radiusInches: number; at: Point | null } | null;
}

export const NO_MARKS: TableMarks = {
  activeId: null,
  selectedId: null,
  litIds: [],
  rings: [],
  optionalRings: [],
  links: [],
  aiming: null,
};
