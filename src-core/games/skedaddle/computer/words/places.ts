import { intoFrame } from '../../../../geometry/frame';
import { asTaped, phrase, type Phrase } from '../../../../geometry/phrase';
import { bearingDegrees, distanceBetween, ORIGIN, type Point, pointAlong } from '../../../../geometry/point';
import { contains, nearestOnSegment, runsClockwise } from '../../../../geometry/polygon';
import { type Footprint, footprintsOf } from '../../../../table/footprints';
import { isWalledOff } from '../../../../table/paths';
import type { Table } from '../../../../table/table';
import { isWalled, type TerrainPiece, type WallSpan } from '../../../../table/terrain';
import { isLoneOpening } from '../../../../table/terrain-naming';
import { roofAt } from '../../../../table/terrain-roofs';
import type { DoorChange } from '../../by-hand/doors';
import { compassPoint, headingOf, rankAmong } from './compass';
import { fromEdges, landmarkOf, landmarksOn, partOf } from './names';

/** A base's edge is "at" a landmark within this, and is measured from one within the next. */
const AT_INCHES = 0.75;
const NEAR_INCHES = 4;
/** A side longer than this has ends and a middle, and a piece smaller than the next has no corners worth naming. */
const LONG_SIDE_INCHES = 4;
const SMALL_INCHES = 2;
const CORNER_INCHES = 0.5;
/** A base whose centre is this near a door's line is neither in nor out. */
const THRESHOLD_INCHES = 0.1;

export interface Stand {
  at: Point;
  elevationInches: number;
  radiusInches: number;
}

export interface Place {
  /** "the trough’s north end", "a spot 3″ south of the wagon". */
  words: Phrase;
  /** Touching a landmark, measured from one, or out in the open. */
  kind: 'at' | 'near' | 'open';
}

interface Nearest {
  footprint: Footprint;
  foot: Point;
  inches: number;
}

function nearestPointOf(footprint: Footprint, at: Point): Nearest {
  return footprint.spans
    .map(({ segment }) => nearestOnSegment(segment, at))
    .map((foot) => ({ footprint, foot, inches: distanceBetween(foot, at) }))
    .reduce((best, next) => (next.inches < best.inches ? next : best));
}

function covers({ piece, outline }: Footprint, at: Point): boolean {
  return piece.kind !== 'wall-line' && contains(outline, at);
}

function roomAt(table: Table, at: Point): Footprint | undefined {
  return landmarksOn(table).find((footprint) => isWalled(footprint.piece) && covers(footprint, at));
}

/** A turned piece's sides keep the four plain names until it is nearly on the slant. */
function facing(piece: TerrainPiece, localDegrees: number): string {
  const isSlanted = Math.abs((Math.abs(piece.rotationDegrees) % 90) - 45) < 15;
  const turn = Math.round(piece.rotationDegrees / (isSlanted ? 45 : 90)) * (isSlanted ? 45 : 90);
  return compassPoint(localDegrees + turn);
}

/** Which of a piece's ends or sides a spot is toward, along each of its own axes: −1, 0 or 1. */
function towardEdges(piece: TerrainPiece, at: Point, marginOf: (length: number) => number): Point {
  const { x, y } = intoFrame(piece, at);
  const toward = (inches: number, length: number): number =>
    Math.abs(inches) > length / 2 - marginOf(length) ? Math.sign(inches) : 0;
  return { x: toward(x, piece.widthInches), y: toward(y, piece.depthInches) };
}

/** The part of a piece that is nearest to a spot outside it: "north end", "south-east corner". */
function outerPart(piece: TerrainPiece, at: Point): { part: string; along?: string } {
  const { widthInches, depthInches } = piece;
  const [long, short] = [Math.max(widthInches, depthInches), Math.min(widthInches, depthInches)];
  if (long < SMALL_INCHES) return { part: `${headingOf(piece.centre, at)} side` };
  const local = intoFrame(piece, at);
  const past = { x: Math.abs(local.x) - widthInches / 2, y: Math.abs(local.y) - depthInches / 2 };
  const [xName, yName] = [facing(piece, local.x < 0 ? 180 : 0), facing(piece, local.y < 0 ? 270 : 90)];
  if (short >= SMALL_INCHES && Math.min(past.x, past.y) > 0) {
    const degrees = bearingDegrees(ORIGIN, { x: Math.sign(local.x), y: Math.sign(local.y) });
    return { part: `${facing(piece, degrees)} corner` };
  }
  const [name, length, offset, end] =
    past.x > past.y ? [xName, depthInches, local.y, yName] : [yName, widthInches, local.x, xName];
  const part = `${name} ${length * 1.5 <= long ? 'end' : 'side'}`;
  if (length <= LONG_SIDE_INCHES) return { part };
  return { part, along: Math.abs(offset) < length / 6 ? 'middle' : `${end} end` };
}

function outerWords(table: Table, piece: TerrainPiece, at: Point): Phrase {
  const { part, along } = outerPart(piece, at);
  const words = partOf(landmarkOf(table, piece), part);
  return along ? phrase`the ${along} of ${words}` : words;
}

/** The part of a floor or a roof: "north-east corner", "south side", "middle". */
function innerPart(piece: TerrainPiece, at: Point, side: string): string {
  const toward = towardEdges(piece, at, (length) => length / 3);
  if (toward.x === 0 && toward.y === 0) return 'middle';
  return `${facing(piece, bearingDegrees(ORIGIN, toward))} ${toward.x !== 0 && toward.y !== 0 ? 'corner' : side}`;
}

function middleOf({ segment }: WallSpan): Point {
  return pointAlong(...segment, 0.5);
}

/** "south door", or where that wall has two, "western door" and its wall. */
function openingPart({ piece, outline, spans }: Footprint, span: WallSpan): { noun: string; wall?: string } {
  const wallOf = ({ segment }: WallSpan): string =>
    facing(piece, bearingDegrees(...segment) + (runsClockwise(outline) ? -90 : 90) - piece.rotationDegrees);
  const kind = span.opening?.kind ?? 'door';
  const isLike = (other: WallSpan): boolean =>
    other.opening?.kind === kind && other.opening !== span.opening && wallOf(other) === wallOf(span);
  const twins = spans.filter(isLike).map(middleOf);
  const rank = twins.length > 0 ? rankAmong(middleOf(span), twins) : null;
  if (!rank) return { noun: `${wallOf(span)} ${kind}` };
  return { noun: `${rank.before} ${kind}${rank.after}`, wall: `${wallOf(span)} wall` };
}

/** "the Saloon’s south door". Where the building has just been named, "its south door". */
export function openingWords(table: Table, footprint: Footprint, span: WallSpan, isNamed = false): Phrase {
  const { piece } = footprint;
  const landmark = landmarkOf(table, piece);
  if (isLoneOpening(piece)) return landmark.name;
  if (piece.kind === 'wall-line') return phrase`the ${span.opening?.kind ?? 'door'} in ${landmark.name}`;
  const { noun, wall } = openingPart(footprint, span);
  const own = (part: string): Phrase => (isNamed ? `its ${part}` : partOf(landmark, part));
  return wall ? phrase`the ${noun} in ${own(wall)}` : own(noun);
}

export function doorWords(table: Table, { pieceId, index }: DoorChange): Phrase {
  const footprint = footprintsOf(table).find(({ piece }) => piece.id === pieceId);
  const span = footprint?.spans.find(({ opening }) => opening === footprint.piece.openings[index]);
  return footprint && span ? openingWords(table, footprint, span) : 'the door';
}

export function thresholdAt(table: Table, at: Point): { footprint: Footprint; span: WallSpan } | undefined {
  const isUnder = ({ opening, segment }: WallSpan): boolean =>
    opening?.kind === 'door' && distanceBetween(nearestOnSegment(segment, at), at) <= THRESHOLD_INCHES;
  return landmarksOn(table).flatMap((footprint) =>
    footprint.spans.filter(isUnder).map((span) => ({ footprint, span })),
  )[0];
}

function openingBeside({ spans }: Footprint, { at, radiusInches }: Stand): WallSpan | undefined {
  return spans
    .filter(({ opening }) => opening)
    .map((span) => ({ span, inches: distanceBetween(middleOf(span), at) }))
    .filter(({ inches }) => inches <= radiusInches + AT_INCHES)
    .sort((one, other) => one.inches - other.inches)[0]?.span;
}

function roofWords(table: Table, roof: TerrainPiece, at: Point): Phrase {
  const landmark = landmarkOf(table, roof);
  if (Math.min(roof.widthInches, roof.depthInches) < SMALL_INCHES + 1)
    return phrase`the top of ${landmark.name}`;
  const top = partOf(landmark, roof.kind === 'building' ? 'roof' : 'top');
  return phrase`the ${innerPart(roof, at, 'edge')} of ${top}`;
}

function roomWords(table: Table, room: Footprint, stand: Stand, isNamed: boolean): Phrase {
  const opening = openingBeside(room, stand);
  if (opening) return phrase`just inside ${openingWords(table, room, opening, isNamed)}`;
  const part = innerPart(room.piece, stand.at, 'wall');
  if (isNamed) return part === 'middle' ? 'the middle of the room' : `the room’s ${part}`;
  const { name } = landmarkOf(table, room.piece);
  return part === 'middle' ? phrase`the middle of the room in ${name}` : phrase`the ${part} inside ${name}`;
}

function nearestLandmark(table: Table, at: Point): Nearest | undefined {
  return landmarksOn(table)
    .filter(({ spans }) => spans.length > 0)
    .map((footprint) => nearestPointOf(footprint, at))
    .sort((one, other) => one.inches - other.inches)
    .find(({ foot }) => !isWalledOff(table, [at, pointAlong(at, foot, 0.98)], 0));
}

/** What a route bends round: "the Saloon’s north-east corner". */
export function bendWords(table: Table, at: Point): { pieceId: string; words: Phrase } | null {
  const nearest = nearestLandmark(table, at);
  if (!nearest || nearest.inches > SMALL_INCHES) return null;
  const { piece } = nearest.footprint;
  const toward = towardEdges(piece, at, () => CORNER_INCHES);
  const hasCorner = toward.x !== 0 && toward.y !== 0 && isWalled(piece) && piece.kind === 'building';
  const part = hasCorner
    ? `${facing(piece, bearingDegrees(ORIGIN, toward))} corner`
    : outerPart(piece, at).part;
  return { pieceId: piece.id, words: partOf(landmarkOf(table, piece), part) };
}

/** Where a base stands. `namedId` is a building that the sentence has just named. */
export function placeOf(table: Table, stand: Stand, namedId?: string): Place {
  const { at, elevationInches, radiusInches } = stand;
  const roof = elevationInches > 0 ? roofAt(table, at) : undefined;
  if (roof) return { kind: 'at', words: roofWords(table, roof, at) };
  const threshold = thresholdAt(table, at);
  if (threshold) {
    const { footprint, span } = threshold;
    const door = openingWords(table, footprint, span, footprint.piece.id === namedId);
    return { kind: 'at', words: phrase`the threshold of ${door}` };
  }
  const room = roomAt(table, at);
  if (room) return { kind: 'at', words: roomWords(table, room, stand, room.piece.id === namedId) };
  const under = landmarksOn(table).findLast((footprint) => covers(footprint, at))?.piece;
  if (under) {
    const landmark = landmarkOf(table, under);
    const isWide = Math.min(under.widthInches, under.depthInches) >= SMALL_INCHES;
    if (isWide) return { kind: 'at', words: phrase`the ${innerPart(under, at, 'part')} of ${landmark.name}` };
    return { kind: 'at', words: under.kind === 'objective' ? landmark.name : outerWords(table, under, at) };
  }

  const nearest = nearestLandmark(table, at);
  if (!nearest || nearest.inches - radiusInches > NEAR_INCHES)
    return { kind: 'open', words: phrase`a spot ${fromEdges(table, at)}` };
  const { footprint, foot, inches } = nearest;
  const { piece } = footprint;
  if (inches - radiusInches <= AT_INCHES) {
    const opening = piece.kind === 'building' ? openingBeside(footprint, stand) : undefined;
    if (!opening) return { kind: 'at', words: outerWords(table, piece, at) };
    const words = openingWords(table, footprint, opening, piece.id === namedId);
    return { kind: 'at', words: phrase`just outside ${words}` };
  }
  const gap = asTaped(inches - radiusInches);
  const { name } = landmarkOf(table, piece);
  if (Math.max(piece.widthInches, piece.depthInches) <= LONG_SIDE_INCHES)
    return { kind: 'near', words: phrase`a spot ${gap} ${headingOf(piece.centre, at)} of ${name}` };
  const [heading, { part, along }] = [headingOf(foot, at), outerPart(piece, at)];
  if (along) return { kind: 'near', words: phrase`a spot ${gap} ${heading} of ${name}, near its ${along}` };
  const way = part.startsWith(`${heading} `) ? 'off' : `${heading} of`;
  return { kind: 'near', words: phrase`a spot ${gap} ${way} ${outerWords(table, piece, at)}` };
}
