import { farthestPoint } from '../../../src-core/geometry/base';
import { boundsOf } from '../../../src-core/geometry/bounds';
import { type Point, stepToward } from '../../../src-core/geometry/point';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import {
  deploymentZones,
  figuresOutOfZone,
  type Zone,
} from '../../../src-core/games/skedaddle/turn/deployment-zones';
import { sideOf } from '../../../src-core/games/skedaddle/state/pieces';
import { exitZones } from '../../../src-core/games/skedaddle/scenario/getaway';
import { lootCarriedBy } from '../../../src-core/games/skedaddle/scenario/loot';
import { isNamedFigure, type Place, placesToHold } from '../../../src-core/games/skedaddle/scenario/standing';
import { outlineOf } from '../../../src-core/table/terrain';
import { inChosenUnits } from '../../ui/units.svelte';
import { toScreen } from '../viewport';
import type { Token } from '../../features/battle-table/tokens';
import { HALO, paintRing } from './lines';
import { fill, type Pen, starPoints, stroke, traceOnTable, traceOval, tracePolygon, traceSlab } from './pen';
import { paintPlate, type Plate, sizeOfPlate } from './plate';

/** What the rules say of one state of the battle, so that a drag's frames need not ask again. */
interface Standing {
  zones: Zone[];
  places: Place[];
  strayIds: Set<string>;
  carrierIds: Set<string>;
  namedIds: Set<string>;
}

const LABEL_GAP_PIXELS = 3;
const SURROUND_PIXELS = 4;
/** A held building is outlined this far outside its walls. */
const YARD_INCHES = 0.45;

const standings = new WeakMap<Battle, Standing>();

function standingOf(battle: Battle): Standing {
  const idsOf = (figures: readonly { id: string }[]): Set<string> => new Set(figures.map(({ id }) => id));
  const standing = standings.get(battle) ?? {
    zones: battle.turn === 0 ? deploymentZones(battle) : exitZones(battle),
    places: placesToHold(battle),
    strayIds: idsOf(figuresOutOfZone(battle)),
    carrierIds: idsOf(battle.figures.filter((figure) => lootCarriedBy(battle, figure).length > 0)),
    namedIds: idsOf(battle.figures.filter((figure) => isNamedFigure(battle, figure))),
  };
  standings.set(battle, standing);
  return standing;
}

function colourOf({ theme }: Pen, battle: Battle, sideId: string | null): string {
  return sideId === null ? theme.ink : theme.sides[sideOf(battle, sideId).colour];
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
  const text = inChosenUnits(zone.label);
  const plate: Plate = { text, kind: 'pill', background: colour, colour: '#fff', badges: [] };
  const { width, height } = sizeOfPlate(pen, plate);
  const inset = height / 2 + LABEL_GAP_PIXELS;
  const along = (axis: 'x' | 'y'): number =>
    zone.kind === 'edge' ? high[axis] - width / 2 - LABEL_GAP_PIXELS : (low[axis] + high[axis]) / 2;
  canvas.save();
  if (zone.kind === 'middle' || high.y - low.y > high.x - low.x) {
    const isEast = zone.kind !== 'middle' && bounds.minX > 0;
    canvas.translate(isEast ? high.x - inset : low.x + inset, along('y'));
    canvas.rotate(isEast ? Math.PI / 2 : -Math.PI / 2);
  } else canvas.translate(along('x'), bounds.minY > 0 ? high.y - inset : low.y + inset);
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
  wash(pen, colour, kind === 'edge' ? 0.16 : 0.09);
  if (kind !== 'approach') outline(pen, colour, [9, 6]);
}

function paintPlace(pen: Pen, battle: Battle, { piece, withinInches, holderId }: Place): void {
  const { x, y } = toScreen(pen.viewport, piece.centre);
  if (piece.kind === 'building') {
    const [widthInches, depthInches] = [
      piece.widthInches + 2 * YARD_INCHES,
      piece.depthInches + 2 * YARD_INCHES,
    ];
    traceOutline(pen, outlineOf({ ...piece, widthInches, depthInches }));
  } else traceOval(pen.canvas, x, y, withinInches * pen.viewport.pixelsPerInch);
  const colour = colourOf(pen, battle, holderId);
  if (holderId !== null) wash(pen, colour, 0.2);
  outline(pen, colour, holderId === null ? [2, 6] : []);
}

/** Deployment zones, ways out, and the places to hold in their holders' colours. */
export function paintScenarioGround(pen: Pen, battle: Battle): void {
  const { zones, places } = standingOf(battle);
  for (const zone of zones) paintZone(pen, zone, colourOf(pen, battle, zone.sideId));
  for (const place of places) paintPlace(pen, battle, place);
  for (const zone of zones) {
    if (zone.kind !== 'building') paintZoneLabel(pen, zone, colourOf(pen, battle, zone.sideId));
  }
}

/** A ring on a figure outside its zone, a star on a named one, and a box on one with loot. */
export function paintScenarioPins(pen: Pen, battle: Battle, tokens: readonly Token[]): void {
  const { canvas, viewport, theme } = pen;
  const { strayIds, carrierIds, namedIds } = standingOf(battle);
  const size = theme.remPixels * 0.42;
  for (const { id, base } of tokens) {
    const pinAt = (degrees: number): Point =>
      stepToward(toScreen(viewport, farthestPoint(base, degrees)), degrees, size * 0.8);
    if (strayIds.has(id)) paintRing(pen, base, { inches: 6 / viewport.pixelsPerInch, tone: 'attack' });
    if (namedIds.has(id)) {
      tracePolygon(canvas, starPoints(pinAt(-135), 5, size * 1.2, size * 0.55));
      fill(canvas, theme.parchment);
      stroke(canvas, theme.ink, 1.2);
    }
    if (carrierIds.has(id)) {
      const { x, y } = pinAt(45);
      traceSlab(canvas, x, y, size * 1.9, size * 1.5, 2);
      fill(canvas, theme.accent);
      stroke(canvas, theme.ink, 1.2);
      traceOval(canvas, x, y, size / 4);
      fill(canvas, theme.ink);
    }
  }
}
