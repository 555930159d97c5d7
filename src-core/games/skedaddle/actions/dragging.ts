import { counted } from '../../../words';
import type { Base } from '../../../geometry/base';
import { formatInches, formatLimit } from '../../../geometry/inches';
import { pathLength, type Point } from '../../../geometry/point';
import { whyNoAction } from './take-action';
import type { Battle, Figure } from '../state/battle-state';
import { approachOf } from './charging';
import { moveInchesOf, planMove, warningsOf } from './movement';
import { stoppedAtMoveEnd } from './meant-moves';
import { isInPlay } from './offers';
import { costInches, type Course, type Route } from '../../../table/paths';
import { whyNotRidden } from '../rules/walking';
import { extrasOf } from '../events/route-words';
import { pieceOf } from '../state/pieces';
import { elevationOf } from '../state/roofs';
import { roofAt } from '../../../table/terrain-roofs';
import { phraseText } from '../../../geometry/phrase';
import type { Units } from '../../../geometry/units';
import { areEnemies } from '../state/alliances';

/** The rules' word on a spot under the pointer, such as "4.2″ of 6″", in the units that it was asked for. */
export interface SpotReading {
  label: string;
  allowed: boolean;
  /** What else there is to know, and what is amiss but stops nothing. */
  notes?: string[];
  warnings?: string[];
  route?: Pick<Route, 'points'> & Partial<Route>;
  /** Where and how the piece would stand, which for a charge is not under the pointer. */
  end?: Base;
  /** Whether the spot is on top of a roof, where there is one to choose. */
  onRoof?: boolean;
  /** Those whom a blast there would catch. */
  caughtIds?: string[];
}

export interface Drag extends Course {
  pieceId: string;
  to: Point;
  /** The piece under the pointer. */
  ontoId: string | null;
  /** With the Place tool or Shift. */
  byHand: boolean;
}

/** The figure whose Move a drag is. Any other drag just copies the real table. */
export function moverOf(battle: Battle, pieceId: string, byHand: boolean): Figure | undefined {
  const piece = pieceOf(battle, pieceId);
  return !byHand && piece.kind === 'figure' && isInPlay(battle, piece.model) ? piece.model : undefined;
}

export function readMove(
  battle: Battle,
  figure: Figure,
  waypoints: readonly Point[],
  roof?: boolean,
  units: Units = 'inches',
): SpotReading {
  const plan = planMove(battle, figure, waypoints, roof);
  const { inches, cost, reachInches, objections, route, end, warnings } = plan;
  const onRoof = roofAt(battle.table, end.centre) && route.endElevationInches > 0;
  const shown = {
    route,
    end,
    warnings,
    notes: extrasOf(route).map((extra) => phraseText(extra, units)),
    onRoof,
  };
  const distance = `${formatInches(inches, units)} of ${formatLimit(reachInches, units)}`;
  if (whyNoAction(battle, figure, 'move', cost) !== null)
    return { ...shown, label: `${formatInches(inches, units)} · cannot move`, allowed: false };
  if (inches > reachInches) return { ...shown, label: `${distance} · too far`, allowed: false };
  const objection = objections.find((reason) => reason !== null);
  return {
    ...shown,
    label: cost > 1 ? `${distance} · ${counted(cost, 'action')}` : distance,
    allowed: objection === undefined,
    warnings: objection ? [phraseText(objection, units), ...warnings] : warnings,
  };
}

export function readCharge(
  battle: Battle,
  figure: Figure,
  target: Figure,
  corners: readonly Point[] = [],
  units: Units = 'inches',
): SpotReading & { end: Base } {
  const { route, end, hasRoom } = approachOf(battle, figure, target, corners);
  const [inches, reachInches] = [costInches(route), moveInchesOf(battle, figure)];
  const fault = inches > reachInches ? ' · too far' : hasRoom ? '' : ' · no room';
  const objection = whyNotRidden(figure, route);
  return {
    label: `Charge ${formatInches(inches, units)} of ${formatLimit(reachInches, units)}${fault}`,
    allowed: fault === '' && objection === null && whyNoAction(battle, figure, 'charge') === null,
    notes: extrasOf(route).map((extra) => phraseText(extra, units)),
    warnings: [...(objection ? [objection] : []), ...warningsOf(battle, route, end)],
    route,
    end,
  };
}

/** The enemy whom a figure charges by being dropped on a piece. */
export function chargedBy(battle: Battle, mover: Figure, { ontoId, roof }: Drag): Figure | undefined {
  const onto = ontoId === null ? null : pieceOf(battle, ontoId);
  if (onto?.kind !== 'figure' || !areEnemies(battle, onto.model, mover)) return undefined;
  // Asking for the roof above an enemy, or the floor beneath one, is a Move.
  return roof === undefined || roof === onto.model.elevationInches > 0 ? onto.model : undefined;
}

function readPlacing(battle: Battle, { pieceId, to, corners, roof }: Drag, units: Units): SpotReading {
  const piece = pieceOf(battle, pieceId);
  const points = [piece.model.position, ...corners, to];
  const top = piece.kind === 'figure' ? roofAt(battle.table, to) : undefined;
  const onRoof = top && (roof ?? elevationOf(battle, pieceId) > 0);
  const label = `${formatInches(pathLength(points), units)} by hand${onRoof ? ' · on the roof' : ''}`;
  return { label, allowed: true, route: { points }, onRoof };
}

export function readDrag(battle: Battle, drag: Drag, units: Units = 'inches'): SpotReading {
  const { pieceId, to, byHand, corners, roof } = drag;
  const mover = moverOf(battle, pieceId, byHand);
  if (!mover) return readPlacing(battle, drag, units);
  const target = chargedBy(battle, mover, drag);
  return target
    ? readCharge(battle, mover, target, corners, units)
    : readMove(battle, mover, stoppedAtMoveEnd(battle, mover, [...corners, to], roof), roof, units);
}
