import { type Base, farthestPoint, roundBase } from '../../../src-core/geometry/base';
import { stepToward } from '../../../src-core/geometry/point';
import { toScreen } from '../viewport';
import { paintAftermath } from './aftermath';
import { paintMeasure, paintRing, paintSelectionBox } from './lines';
import { fill, type Pen, stroke, tracePolygon } from './pen';
import { paintReach } from './reach';
import { paintPointedDoor, paintRoute } from './route';
import { clipToTable } from './scenery';
import { paintObstructions, paintShade } from './sight';
import { paintToken, traceBase } from './token';
import { paintTrail } from './trails';
import type { Attempt, Drawing, Emphasis, Token } from '../drawing';
import { paintAreas } from './areas';
import { paintPins } from './pins';

const HIDDEN_OPACITY = 0.75;

/** Four arrowheads close in on whoever is acting. */
function paintPointers({ canvas, viewport, theme }: Pen, base: Base): void {
  for (const degrees of [45, 135, 225, 315]) {
    const tip = stepToward(toScreen(viewport, farthestPoint(base, degrees)), degrees, 5);
    tracePolygon(canvas, [tip, stepToward(tip, degrees - 32, 9), stepToward(tip, degrees + 32, 9)]);
    stroke(canvas, theme.parchment, 2);
    fill(canvas, theme.ink);
  }
}

function paintHighlight(pen: Pen, { litIds, activeId, outlinedIds }: Emphasis, token: Token): void {
  const { canvas, theme } = pen;
  if (litIds.has(token.id)) {
    for (const marginPixels of [10, 7.5, 5]) {
      traceBase(pen, token.base, marginPixels);
      fill(canvas, 'rgb(255 252 214 / 0.5)');
    }
    stroke(canvas, '#a8720c', 1.5);
  }
  if (token.id === activeId) {
    traceBase(pen, token.base, 9);
    fill(canvas, `${theme.accent}66`);
    traceBase(pen, token.base, 4.5);
    fill(canvas, theme.accent);
    stroke(canvas, theme.ink, 1.5);
    paintPointers(pen, token.base);
  } else if (outlinedIds.has(token.id)) {
    traceBase(pen, token.base, 3);
    stroke(canvas, theme.ink, 3.5);
    stroke(canvas, '#fff', 1.8);
  }
}

function paintAttempt(pen: Pen, attempt: Attempt): void {
  const { base, ghost, blast } = attempt;
  if (ghost) {
    paintRoute(pen, attempt);
    paintToken(pen, ghost.token, ghost.opacity);
  } else {
    paintRing(pen, roundBase(base.centre, 0), { inches: 3 / pen.viewport.pixelsPerInch, tone: 'move' });
  }
  if (blast) paintRing(pen, blast.base, blast);
}

/** Everything between the scenery and the labels, from the ground up. */
export function paintPlay(pen: Pen, drawing: Drawing): void {
  const { tokens, pointedDoor, attempt } = drawing;
  pen.canvas.save();
  clipToTable(pen, drawing.table);
  paintAreas(pen, drawing.areas);
  paintShade(pen, drawing);
  paintReach(pen, drawing);
  paintAftermath(pen, drawing.aftermath);
  for (const ring of drawing.rings) paintRing(pen, ring.base, ring);
  for (const trail of drawing.trails) paintTrail(pen, trail);
  pen.canvas.restore();

  const measures = [...drawing.measures, ...drawing.liveMeasures];
  for (const token of tokens) paintHighlight(pen, drawing.emphasis, token);
  for (const measure of measures) if (measure.style === 'link') paintMeasure(pen, measure);
  paintObstructions(pen, drawing.obstructions);
  if (pointedDoor) paintPointedDoor(pen, pointedDoor.segment);
  if (attempt) paintAttempt(pen, attempt);
  for (const token of tokens) paintToken(pen, token, token.badges.includes('hidden') ? HIDDEN_OPACITY : 1);
  paintPins(pen, drawing.pins, tokens);
  for (const measure of measures) if (measure.style === 'tape') paintMeasure(pen, measure);
  if (drawing.selectionBox) paintSelectionBox(pen, drawing.selectionBox);
}
