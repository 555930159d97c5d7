import { type Base, farthestPoint, roundBase } from '../../../src-core/geometry/base';
import { stepToward } from '../../../src-core/geometry/point';
import { toScreen } from '../viewport';
import { movedTo, type Scene, shownTokens, trialOf } from '../../features/battle-table/scene';
import { standsFor, type Token } from '../../features/battle-table/tokens';
import { paintAftermath } from './aftermath';
import { paintMeasure, paintRing } from './lines';
import { liveMeasures, shownRings, standingMeasures } from '../../features/battle-table/measures';
import { fill, type Pen, stroke, tracePolygon } from './pen';
import { paintPointedDoor, paintRoute } from './route';
import { paintScenarioGround, paintScenarioPins } from './scenario';
import { clipToTable } from './scenery';
import { paintCauses, paintShade } from './sight';
import { paintToken, traceBase } from './token';
import { paintTrail } from './trails';

const GHOST_OPACITY = 0.4;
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

function paintHighlight(pen: Pen, { marks, live }: Scene, token: Token): void {
  const { canvas, theme } = pen;
  const litIds = live.aim?.reading.caughtIds ?? marks.litIds;
  if (litIds.some((id) => standsFor(token, id)) || token.id === live.drag?.ontoId) {
    for (const marginPixels of [10, 7.5, 5]) {
      traceBase(pen, token.base, marginPixels);
      fill(canvas, 'rgb(255 252 214 / 0.5)');
    }
    stroke(canvas, '#a8720c', 1.5);
  }
  if (standsFor(token, marks.activeId)) {
    traceBase(pen, token.base, 9);
    fill(canvas, `${theme.accent}66`);
    traceBase(pen, token.base, 4.5);
    fill(canvas, theme.accent);
    stroke(canvas, theme.ink, 1.5);
    paintPointers(pen, token.base);
  } else if (standsFor(token, marks.selectedId) || token.id === live.hoverId) {
    traceBase(pen, token.base, 3);
    stroke(canvas, theme.ink, 3.5);
    stroke(canvas, '#fff', 1.8);
  }
}

/** The path of a drag or an aim, with a ghost at whichever end the piece is not. */
function paintTrial(pen: Pen, scene: Scene): void {
  const trial = trialOf(scene);
  if (!trial) return;
  const { mover } = trial;
  const { drag } = scene.live;
  const radiusInches = drag ? 0 : (scene.marks.aiming?.radiusInches ?? 0);
  if (mover) {
    paintRoute(pen, scene);
    paintToken(pen, drag ? mover : movedTo(mover, trial), drag ? GHOST_OPACITY : 0.7);
  } else {
    paintRing(pen, roundBase(trial.to, 0), { inches: 3 / pen.viewport.pixelsPerInch, tone: 'move' });
  }
  if (radiusInches > 0) {
    paintRing(pen, roundBase(trial.to, 0), {
      inches: radiusInches,
      tone: trial.reading.allowed ? 'attack' : 'muted',
    });
  }
}

/** Everything between the scenery and the labels, from the ground up. */
export function paintPlay(pen: Pen, scene: Scene): void {
  pen.canvas.save();
  clipToTable(pen, scene.battle.table);
  paintScenarioGround(pen, scene.battle);
  paintShade(pen, scene);
  paintAftermath(pen, scene.battle);
  for (const ring of shownRings(scene)) paintRing(pen, ring.base, ring);
  for (const trail of scene.marks.trails ?? []) paintTrail(pen, trail);
  pen.canvas.restore();

  const tokens = shownTokens(scene);
  const measures = [...standingMeasures(scene), ...liveMeasures(scene)];
  for (const token of tokens) paintHighlight(pen, scene, token);
  for (const measure of measures) if (measure.style === 'link') paintMeasure(pen, measure);
  paintCauses(pen, scene);
  paintPointedDoor(pen, scene);
  paintTrial(pen, scene);
  for (const token of tokens) paintToken(pen, token, token.badges.includes('hidden') ? HIDDEN_OPACITY : 1);
  paintScenarioPins(pen, scene.battle, tokens);
  for (const measure of measures) if (measure.style === 'tape') paintMeasure(pen, measure);
  scene.overlay?.(pen);
}
