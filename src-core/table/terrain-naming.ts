import { counted } from '../words';
import { isWalled, type Opening, type TerrainKind, type TerrainPiece } from './terrain';
import { withDamage } from './terrain-damage';
import { makePiece } from './terrain-kinds';

export function kindName(kind: TerrainKind): string {
  return makePiece({ id: '', kind, centre: { x: 0, y: 0 } }).name;
}

/** "Saloon (1)", "Barrel". */
export function titleOf({ kind, name, number }: TerrainPiece): string {
  return `${name || kindName(kind)}${number === null ? '' : ` (${number})`}`;
}

/** "Saloon", or "Building 3" for one that has only its number. */
export function plainTitleOf({ kind, name, number }: TerrainPiece): string {
  const own = name.trim() || kindName(kind);
  return number !== null && own === kindName(kind) ? `${own} ${number}` : own;
}

/** For an undo label: one piece's title, or "3 pieces". */
export function titleOfAll(pieces: readonly TerrainPiece[]): string {
  return pieces.length === 1 && pieces[0] ? titleOf(pieces[0]) : counted(pieces.length, 'piece');
}

/** Gives each numbered newcomer the lowest number that is free, since a roll for deployment must name one building. */
export function renumbered(
  newcomers: readonly TerrainPiece[],
  terrain: readonly TerrainPiece[],
): TerrainPiece[] {
  const taken = new Set(terrain.map(({ number }) => number));
  let number = 0;
  return newcomers.map((piece) => {
    if (piece.number === null) return piece;
    do number++;
    while (taken.has(number));
    return { ...piece, number };
  });
}

/** The same outline as another kind, with that kind's settings. A name that was typed is kept. */
export function asKind(piece: TerrainPiece, kind: TerrainKind): TerrainPiece {
  const { name, heightInches, sight, cover, movement } = makePiece({ id: '', kind, centre: piece.centre });
  const changed = { ...withDamage(piece, 0, 0), kind, heightInches, sight, cover, movement };
  return {
    ...changed,
    name: piece.name === kindName(piece.kind) ? name : piece.name,
    number: kind === 'building' ? piece.number : null,
    openings: isWalled(changed) ? changed.openings : [],
  };
}

/** "the Saloon", whether or not its name has an article already, or "Building 3". */
export function theName(piece: TerrainPiece): string {
  const { name, kind } = piece;
  if (piece.number !== null && plainTitleOf(piece) !== name.trim()) return plainTitleOf(piece);
  return `the ${name.trim().replace(/^the\s+/i, '') || kind.replace('-', ' ')}`;
}

/** A door or window that is a piece of its own, as a map brings them. It is not "the door of" anything. */
export function isLoneOpening({ kind, name, openings }: TerrainPiece): boolean {
  const [only, another] = openings;
  return kind === 'wall-line' && !!only && !another && name.toLowerCase().split(' ').includes(only.kind);
}

/** For an undo label: "a door of Saloon (1)", or just "Door". */
export function titleOfOpening(piece: TerrainPiece, { kind }: Opening): string {
  return isLoneOpening(piece) ? titleOf(piece) : `a ${kind} of ${titleOf(piece)}`;
}
