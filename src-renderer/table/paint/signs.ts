import type { Table } from '../../../src-core/table/table';
import type { TerrainPiece } from '../../../src-core/table/terrain';
import { damageText } from '../../../src-core/table/terrain-damage';
import { type Viewport, toScreen } from '../viewport';
import { type Box, boxAround, overlapArea } from '../../../src-core/geometry/box';
import { piecesInView } from '../culling';
import { type SignRoom, signRoom } from '../sign-layout';
import { type Canvas, fill, type Pen, stroke, type Theme, traceSlab } from './pen';

const LETTER_INCHES = 0.72;
/** Letters stop shrinking with the view at the first size, and shrink to fit no further than the second. */
const EASY_PIXELS = 10;
const SMALLEST_PIXELS = 8;
const FLOOR_INK = '#43290f';
const LIGHT_INK = '#fff3d6';
const NOTE_PLATE = '#7c2416';
const NOTE_SCALE = 0.85;
const OBJECTIVE_NAME_INCHES = 7;

interface Sign {
  number: string;
  name: string;
  fontPixels: number;
  /** In ems, like the whole. */
  badgeEms: number;
  widthEms: number;
}

interface PlacedSign {
  sign: Sign;
  room: SignRoom;
  box: Box;
  needsHalo: boolean;
  /** A second line, such as the damage taken. */
  note: string;
}

const rooms = new WeakMap<TerrainPiece, SignRoom>();

function roomOf(piece: TerrainPiece): SignRoom {
  if (piece.kind === 'objective') {
    const centre = { x: piece.centre.x, y: piece.centre.y + Math.min(piece.depthInches, 2) * 0.7 + 0.5 };
    return { centre, degrees: 0, lengthInches: OBJECTIVE_NAME_INCHES };
  }
  const room = rooms.get(piece) ?? signRoom(piece);
  rooms.set(piece, room);
  return room;
}

const MEASURING_PIXELS = 100;

function measuringFont({ theme }: Pen): string {
  return `${MEASURING_PIXELS}px ${theme.displayFont}`;
}

/** The wordings that fit, best first: whole, cut short, or the number alone. The measuring font must be set. */
function signsFor({ canvas, viewport, theme }: Pen, piece: TerrainPiece, room: SignRoom): Sign[] {
  const roomPixels = (room.lengthInches - 0.6) * viewport.pixelsPerInch;
  if (roomPixels < SMALLEST_PIXELS) return [];
  const emsOf = (text: string): number => canvas.measureText(text).width / MEASURING_PIXELS;
  const number = piece.number === null ? '' : String(piece.number);
  const badgeEms = number ? Math.max(1.3, emsOf(number) + 0.5) : 0;
  const [letterInches, mostRems] = piece.kind === 'objective' ? [0.6, 1] : [LETTER_INCHES, 2];
  const largestPixels = Math.min(
    Math.max(letterInches * viewport.pixelsPerInch, EASY_PIXELS),
    mostRems * theme.remPixels,
  );
  const worded = (name: string): Sign => {
    const widthEms = badgeEms + (name && number ? 0.3 : 0) + emsOf(name);
    const fontPixels = Math.min(largestPixels, roomPixels / widthEms);
    return { number, name, badgeEms, widthEms, fontPixels };
  };
  const letters = [...piece.name.trim()];
  const names = [
    letters.join(''),
    ...[20, 12, 7]
      .filter((kept) => kept < letters.length - 1)
      .map((kept) => `${letters.slice(0, kept).join('').trim()}…`),
  ];
  return [...names, '']
    .map(worded)
    .filter(({ widthEms, fontPixels }) => widthEms > 0 && fontPixels >= SMALLEST_PIXELS);
}

function boxOf({ viewport }: Pen, { centre, degrees }: SignRoom, { widthEms, fontPixels }: Sign): Box {
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(radians)), Math.abs(Math.sin(radians))];
  const [width, height] = [widthEms * fontPixels, 1.3 * fontPixels];
  return boxAround(toScreen(viewport, centre), {
    width: width * cos + height * sin,
    height: width * sin + height * cos,
  });
}

/** On a plate below the name, in the sign's own scale. */
function paintNote(canvas: Canvas, note: string): void {
  const em = MEASURING_PIXELS;
  canvas.translate(0, 1.3 * em);
  canvas.scale(NOTE_SCALE, NOTE_SCALE);
  traceSlab(canvas, 0, 0, canvas.measureText(note).width + 0.7 * em, 1.3 * em, 0.3 * em);
  fill(canvas, NOTE_PLATE);
  canvas.textAlign = 'center';
  canvas.fillStyle = LIGHT_INK;
  canvas.fillText(note, 0, 0.05 * em);
}

function paintSign({ canvas, viewport }: Pen, { room, sign, needsHalo, note }: PlacedSign): void {
  const { x, y } = toScreen(viewport, room.centre);
  const em = MEASURING_PIXELS;
  const left = (-sign.widthEms * em) / 2;
  canvas.save();
  canvas.translate(x, y);
  canvas.rotate((room.degrees * Math.PI) / 180);
  canvas.scale(sign.fontPixels / em, sign.fontPixels / em);
  if (sign.number) {
    const middle = left + (sign.badgeEms * em) / 2;
    traceSlab(canvas, middle, 0, sign.badgeEms * em, 1.3 * em, 0.22 * em);
    fill(canvas, FLOOR_INK);
    if (needsHalo) stroke(canvas, LIGHT_INK, 0.08 * em);
    canvas.fillStyle = LIGHT_INK;
    canvas.fillText(sign.number, middle, 0.05 * em);
  }
  canvas.textAlign = 'right';
  if (needsHalo) {
    canvas.strokeStyle = FLOOR_INK;
    canvas.lineWidth = 0.3 * em;
    canvas.strokeText(sign.name, -left, 0.05 * em);
  }
  canvas.fillStyle = needsHalo ? LIGHT_INK : FLOOR_INK;
  canvas.fillText(sign.name, -left, 0.05 * em);
  if (note) paintNote(canvas, note);
  canvas.restore();
}

function rankOf({ kind, number }: TerrainPiece): number {
  if (number !== null) return 0;
  return kind === 'objective' ? 1 : 2;
}

/** A sign that would touch an earlier one shortens, or is left out. */
function placeSigns(pen: Pen, table: Table): PlacedSign[] {
  const signed = piecesInView(pen, table)
    .filter(({ kind, number }) => kind === 'building' || kind === 'objective' || number !== null)
    .sort((first, second) => rankOf(first) - rankOf(second));
  const placed: PlacedSign[] = [];
  pen.canvas.font = measuringFont(pen);
  for (const piece of signed) {
    const room = roomOf(piece);
    const free = signsFor(pen, piece, room)
      .map((sign) => ({ sign, box: boxOf(pen, room, sign) }))
      .find(({ box }) => placed.every((other) => overlapArea(box, other.box) === 0));
    const needsHalo = piece.traced || piece.kind !== 'building' || Boolean(piece.damage?.taken);
    if (free) placed.push({ ...free, room, needsHalo, note: damageText(piece) });
  }
  return placed;
}

const placements = new WeakMap<Viewport, { table: Table; theme: Theme; signs: PlacedSign[] }>();

/** Remembered, because labels ask where the signs are on every frame of a drag. */
export function placedSigns(pen: Pen, table: Table): readonly PlacedSign[] {
  const known = placements.get(pen.viewport);
  if (known?.table === table && known.theme === pen.theme) return known.signs;
  const signs = placeSigns(pen, table);
  placements.set(pen.viewport, { table, theme: pen.theme, signs });
  return signs;
}

/** Names buildings and objectives. */
export function paintSigns(pen: Pen, table: Table): void {
  const signs = placedSigns(pen, table);
  pen.canvas.font = measuringFont(pen);
  for (const sign of signs) paintSign(pen, sign);
}
