import { distanceBetween, type Point } from '../geometry/point';
import type { Look } from './look';
import type { KnownPiece } from './sighting';
import type { Pose } from './silhouette';

/** A real piece as the camera last saw it, which after an Undo is not where its token is. */
export interface Miniature {
  id: string;
  pose: Pose;
  /** Whether the pose was fitted to a picture, and not merely stated. */
  isMeasured: boolean;
  look: Look | null;
  /** `lifted` is missing too, but not yet reported, because a hand may be hiding it. */
  state: 'seen' | 'lifted' | 'lost';
  /** The pose is a guess, which any word from the players overrules. */
  isGuessed: boolean;
  token: Point;
  /** Where the token has lately been. A return to one of these is an Undo. */
  trail: Point[];
  /** The players put the token here, and the camera did not see the piece go. It may be at either place. */
  claimed: Point | null;
  carriedBy: string | undefined;
}

const TRAIL = 40;
/** In widths of the base. */
export const USUAL_HEIGHT = 1.3;

function newMiniature({
  id,
  position,
  baseInches,
  heightInches,
  isOutOfSight,
  carriedBy,
}: KnownPiece): Miniature {
  const pose = { at: position, baseInches, heightInches: heightInches ?? USUAL_HEIGHT * baseInches };
  return {
    id,
    pose,
    isMeasured: false,
    look: null,
    state: isOutOfSight ? 'lost' : 'seen',
    isGuessed: false,
    token: position,
    trail: [],
    claimed: null,
    carriedBy,
  };
}

export function moveToken(miniature: Miniature, to: Point): void {
  miniature.trail = [...miniature.trail.slice(-TRAIL), miniature.token];
  miniature.token = to;
}

function isAt({ pose }: Miniature, spot: Point): boolean {
  return distanceBetween(pose.at, spot) < 0.5 * pose.baseInches;
}

/** The players say that what the camera took for `mistaken` is `right`. */
function exchange(right: Miniature, mistaken: Miniature): void {
  const { pose, state, isMeasured } = right;
  Object.assign(right, {
    pose: { ...pose, at: mistaken.pose.at },
    state: 'seen',
    isGuessed: false,
  });
  Object.assign(mistaken, { pose: { ...mistaken.pose, at: pose.at }, state, isMeasured });
}

function followToken(miniature: Miniature, piece: KnownPiece, all: readonly Miniature[]): void {
  const { position } = piece;
  if (distanceBetween(position, miniature.token) < 1e-6) return;
  const isUndo = miniature.trail.some((spot) => distanceBetween(spot, position) < 1e-6);
  moveToken(miniature, position);
  miniature.claimed = null;
  if (miniature.state === 'seen' && isAt(miniature, position)) miniature.isGuessed = false;
  else if (!isUndo) {
    const there = all.find(
      (other) => other !== miniature && other.state === 'seen' && !other.carriedBy && isAt(other, position),
    );
    if (there?.isMeasured) exchange(miniature, there);
    else if (miniature.state === 'seen' && !miniature.isGuessed) miniature.claimed = position;
    else if (!piece.isOutOfSight)
      Object.assign(miniature, newMiniature(piece), { look: miniature.look, trail: miniature.trail });
  }
}

/** Brings the list up to date with the battle, without forgetting what the camera has seen. */
export function reconcile(miniatures: readonly Miniature[], pieces: readonly KnownPiece[]): Miniature[] {
  const byId = new Map(miniatures.map((miniature) => [miniature.id, miniature]));
  const pairs = pieces.map((piece) => ({ piece, miniature: byId.get(piece.id) ?? newMiniature(piece) }));
  const all = pairs.map(({ miniature }) => miniature);
  for (const { piece, miniature } of pairs) {
    const hasDismounted = miniature.carriedBy !== undefined && piece.carriedBy === undefined;
    miniature.carriedBy = piece.carriedBy;
    miniature.pose = { ...miniature.pose, baseInches: piece.baseInches };
    if (piece.carriedBy) moveToken(miniature, piece.position);
    else followToken(miniature, piece, all);
    // A rider whom the camera has not seen on foot is looked for, wherever the token was put.
    if (hasDismounted && miniature.state !== 'seen') miniature.claimed = piece.position;
  }
  return all;
}
