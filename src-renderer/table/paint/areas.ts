import { boundsOf } from '../../../src-core/geometry/bounds';
import type { Point } from '../../../src-core/geometry/point';
import { outlineOf } from '../../../src-core/table/terrain';
import { toScreen } from '../viewport';
import { HALO } from './lines';
import { fill, letteringOn, type Pen, stroke, traceOnTable, traceOval } from './pen';
import { paintPlate, type Plate, sizeOfPlate } from './plate';
import type { Areas } from '../drawing';
import type { SideColour } from '../../../src-core/table/trail-shapes';

type Zone = Areas['zones'][number];
type Place = Areas['places'][number];

const LABEL_GAP_PIXELS = 3;
const SURROUND_PIXELS = 4;
/** A held building is outlined this far outside its walls. */
const YARD_INCHES = 0.45;

function colourOf({ theme }: Pen, colour: SideColour | null): string {
  return colour === null ? theme.ink : theme.sides[colour];
}

function traceOutline(pen: Pen, polygon: readonly Point[]): void {
  traceOnTable(pen, polygon);
  pen.canvas.closePath();
}

function wash({ canvas }: Pen, colour: string, opacity: number): void {
  canvas.save();
  canvas.globalAlpha *= opacity;
  fill(canvas, colour);
  canvas.restore();
}

function outline({ canvas }: Pen, colour: string, dashes: number[]): void {
  stroke(canvas, HALO, 4);
  stroke(canvas, colour, 2, dashes);
}

/** Along the zone's rim. A posse lines up at the middle of its edge, so an edge's label keeps to the end. */
function paintZoneLabel(pen: Pen, zone: Zone, colour: string): void {
  const bounds = boundsOf(zone.polygon);
  if (!bounds) return;
  const { canvas, viewport } = pen;
  const low = toScreen(viewport, { x: bounds.minX, y: bounds.minY });
  const high = toScreen(viewport, { x: bounds.maxX, y: bounds.maxY });

  const plate: Plate = {
    text: zone.label,
    kind: 'pill',
    background: colour,
    colour: letteringOn(pen.theme, colour),
    badges: [],
  };
  const { width, height } = sizeOfPlate(pen, plate);
  const inset = height / 2 + LABEL_GAP_PIXELS;
  const along = (axis: 'x' | 'y'): number =>
    zone.kind === 'edge' ? high[axis] - width / 2 - LABEL_GAP_PIXELS : (low[axis] + high[axis]) / 2;
  canvas.save();
  if (zone.kind === 'drawn') canvas.translate(along('x'), Math.max(low.y - inset, viewport.origin.y + inset));
  else if (zone.kind === 'middle' || high.y - low.y > high.x - low.x) {
    const isEast = zone.kind !== 'middle' && bounds.minX > 0;
    canvas.translate(isEast ? high.x - inset : low.x + inset, along('y'));
    canvas.rotate(isEast ? Math.PI / 2 : -Math.PI / 2);
  } else if (bounds.minY > 0) {
    // The east edge's label has that corner.
    canvas.translate(along('x') - (zone.kind === 'edge' ? 2 * inset : 0), high.y - inset);
  } else canvas.translate(along('x'), low.y + inset);
  paintPlate(pen, plate, { x: -width / 2, y: -height / 2, width, height });
  canvas.restore();
}

/** Outside the walls only: a line along them would hide doors and windows. */
function paintSurround(pen: Pen, polygon: readonly Point[]): void {
  const { canvas, size, theme } = pen;
  canvas.save();
  traceOutline(pen, polygon);
  canvas.rect(0, 0, size.width, size.height);
  canvas.clip('evenodd');
  traceOutline(pen, polygon);
  stroke(canvas, theme.ink, SURROUND_PIXELS * 2 + 2);
  stroke(canvas, theme.accent, SURROUND_PIXELS * 2);
  canvas.restore();
}

function paintZone(pen: Pen, { polygon, kind }: Zone, colour: string): void {
  if (kind === 'building') return paintSurround(pen, polygon);
  traceOutline(pen, polygon);
  wash(pen, colour, kind === 'edge' || kind === 'drawn' ? 0.16 : 0.09);
  if (kind !== 'approach') outline(pen, colour, [9, 6]);
}

function paintPlace(pen: Pen, { piece, withinInches, colour: holder }: Place): void {
  const { x, y } = toScreen(pen.viewport, piece.centre);
  if (piece.kind === 'building') {
    const [widthInches, depthInches] = [
      piece.widthInches + 2 * YARD_INCHES,
      piece.depthInches + 2 * YARD_INCHES,
    ];
    traceOutline(pen, outlineOf({ ...piece, widthInches, depthInches }));
  } else traceOval(pen.canvas, x, y, withinInches * pen.viewport.pixelsPerInch);
  const colour = colourOf(pen, holder);
  if (holder !== null) wash(pen, colour, 0.2);
  outline(pen, colour, holder === null ? [2, 6] : []);
}

/** Deployment zones, ways out, and the places to hold in their holders' colours. */
export function paintAreas(pen: Pen, { zones, places }: Areas): void {
  for (const zone of zones) paintZone(pen, zone, colourOf(pen, zone.colour));
  for (const place of places) paintPlace(pen, place);
  for (const zone of zones) {
    if (zone.kind !== 'building') paintZoneLabel(pen, zone, colourOf(pen, zone.colour));
  }
}
