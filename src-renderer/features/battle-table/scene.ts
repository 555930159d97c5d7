import type { Gap } from '../../../src-core/geometry/base';
import type { Point } from '../../../src-core/geometry/point';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import type { Door } from '../../../src-core/games/skedaddle/by-hand/doors';
import type { Overlay } from '../../table/table-stage';
import type { SpotReading } from '../../../src-core/games/skedaddle/actions/dragging';
import type { TableMarks } from './marks';
import { standsFor } from './tokens';
import type { Token } from '../../table/drawing';

/** A spot that the player is trying out, and the rules' word on it. */
export interface Trial {
  to: Point;
  reading: SpotReading;
}

/** Pieces that are picked together. */
export interface Group {
  ids: readonly string[];
  /** How far they have been dragged. */
  byInches: Point;
  /** Opposite corners, while the box is being drawn. */
  box?: { from: Point; to: Point };
}

/** What changes at pointer rate, and so never passes through Svelte. */
export interface Live {
  hoverId: string | null;
  drag: (Trial & { pieceId: string; ontoId: string | null }) | null;
  aim: Trial | null;
  ruler: (Gap & { corners: Point[] }) | null;
  /** The door or window that a click would open or shut. */
  door: Door | null;
  group?: Group;
}

/** Everything that a drawing of the table is made from. */
export interface Scene {
  battle: Battle;
  marks: TableMarks;
  tokens: readonly Token[];
  allRings: boolean;
  showsSight?: boolean;
  live: Live;
  overlay?: Overlay;
}

export function nothingLive(): Live {
  return { hoverId: null, drag: null, aim: null, ruler: null, door: null };
}

function shifted(token: Token, byInches: Point): Token {
  const { x, y } = token.base.centre;
  return { ...token, base: { ...token.base, centre: { x: x + byInches.x, y: y + byInches.y } } };
}

/** The tokens where they are seen: a dragged one is under the pointer, above the rest. */
export function shownTokens({ tokens, live: { drag, group } }: Scene): readonly Token[] {
  if (group)
    return tokens.map((token) => (group.ids.includes(token.id) ? shifted(token, group.byInches) : token));
  const dragged = tokens.find((token) => token.id === drag?.pieceId);
  if (!drag || !dragged) return tokens;
  return [...tokens.filter((token) => token !== dragged), movedTo(dragged, drag)];
}

/** The spot being tried by a drag or an aim, and the piece, if any, that would go there. */
export function trialOf({ live: { drag, aim }, marks, tokens }: Scene): (Trial & { mover?: Token }) | null {
  const trial = drag ?? aim ?? marks.planned;
  if (!trial) return null;
  const mover = tokens.find((token) =>
    standsFor(token, drag?.pieceId ?? marks.aiming?.ghostId ?? marks.planned?.pieceId ?? null),
  );
  return { ...trial, mover };
}

export function movedTo(token: Token, { to, reading }: Trial): Token {
  return { ...token, base: reading.end ?? { ...token.base, centre: to } };
}
