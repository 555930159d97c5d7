import type { Point } from '../geometry/point';

/** A token as the battle has it. Positions are of the middle of the base, in inches. */
export interface KnownPiece {
  id: string;
  position: Point;
  baseInches: number;
  /** Only a first guess: the height is learnt from the pictures. */
  heightInches?: number;
  isOutOfSight?: boolean;
  /** A rider's horse. The two are seen as one, and both are reported when it moves. */
  carriedBy?: string;
}

export interface KnownTable {
  pieces: KnownPiece[];
  /** Who acts or is ordered, and so is the likeliest to move. */
  expected?: string[];
}

export interface Movement {
  id: string;
  to: Point;
}

/** `to` is null for a piece that has left the camera's sight. */
export interface Guess {
  id: string;
  to: Point | null;
}

/** One question. At most one of its guesses is right, and the best comes first. */
interface Doubt {
  guesses: Guess[];
}

/** What changed between two settled views. */
export interface Sighting {
  /** Sure movements, a piece that is found again among them. */
  moved: Movement[];
  /** Out of the camera's sight: taken off, behind something or inside it. */
  gone: string[];
  laidDown: string[];
  doubts: Doubt[];
}
