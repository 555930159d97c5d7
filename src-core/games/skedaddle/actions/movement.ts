import type { Referee } from '../../../engine/game';
import { type Base, haveNoGap } from '../../../geometry/base';
import { toTenth } from '../../../geometry/inches';
import { bearingDegrees, distanceBetween, type Point } from '../../../geometry/point';
import { actionSource, takeAction } from './take-action';
import type { Battle, Figure } from '../state/battle-state';
import { areLevel, areTouching, inchesApart } from '../rules/measuring';
import { extraMoveInches } from '../rules/influences';
import { engageByContact } from '../rules/melees';
import { costInches, type Route } from '../../../table/paths';
import { routeOf, whyNotRidden } from '../rules/walking';
import { barrierWarnings, tellRoute } from '../rules/path-words';
import { baseOf, keptOnTable, liveSnakes, nameOf, type Piece, piecesOnTable, putAt } from '../state/pieces';
import { elevationOf } from '../state/roofs';
import { asDistance, asLimit, phrase, type Phrase } from '../../../geometry/phrase';
import { areEnemies } from '../state/alliances';

export function moveInchesOf(battle: Battle, figure: Figure): number {
  const usual = figure.horseId === null ? figure.moveInches : battle.rules.settings.horseMoveInches.value;
  return Math.max(0, usual + extraMoveInches(battle, figure));
}

export interface Allowance {
  /** What is left of a Move already paid for. */
  paidInches: number;
  /** How far the next action, or what is left of the last, goes. */
  nextInches: number;
  /** With every action that the figure has left. */
  totalInches: number;
}

export function allowanceOf(battle: Battle, figure: Figure): Allowance {
  const stride = moveInchesOf(battle, figure);
  const own = actionSource(battle, figure, 'move') === 'card' ? battle.activation : null;
  if (!own || own.actionsLeft === 0) return { paidInches: 0, nextInches: stride, totalInches: stride };
  const paidInches = own.moveLeftInches;
  return {
    paidInches,
    nextInches: paidInches || stride,
    totalInches: toTenth(paidInches + own.actionsLeft * stride),
  };
}

export interface MovePlan {
  /** With difficult ground and climbing counted. */
  inches: number;
  /** The Move actions that it spends. */
  cost: number;
  /** How far those actions would go. */
  reachInches: number;
  end: Base;
  route: Route;
  objections: (Phrase | null)[];
  warnings: string[];
}

// Bases may touch; they overlap once one is this far into the other.
const OVERLAP_INCHES = 0.1;

/** The pieces that are close enough to a base, and level enough with it, to touch it. */
function neighboursOf(battle: Battle, figure: Figure, end: Base, elevationInches: number): Piece[] {
  const { horseLengthInches, horseWidthInches, snakeBaseInches } = battle.rules.settings;
  const animalInches = Math.max(horseLengthInches.value, horseWidthInches.value, snakeBaseInches.value);
  const ownInches = Math.max(end.lengthInches, end.widthInches);
  return piecesOnTable(battle).filter(({ kind, model }) => {
    const otherInches = Math.max(animalInches, kind === 'figure' ? model.baseInches : 0);
    const reachInches = (ownInches + otherInches) / 2 + OVERLAP_INCHES;
    return (
      Math.abs(model.position.x - end.centre.x) <= reachInches &&
      model.id !== figure.id &&
      distanceBetween(model.position, end.centre) <= reachInches &&
      areLevel(battle, elevationInches, elevationOf(battle, model.id))
    );
  });
}

/** Whoever is already where a figure's base would go. */
export function occupantOf(
  battle: Battle,
  figure: Figure,
  end: Base,
  elevationInches: number,
): Piece | undefined {
  const shrunk = {
    ...end,
    lengthInches: Math.max(0, end.lengthInches - 2 * OVERLAP_INCHES),
    widthInches: Math.max(0, end.widthInches - 2 * OVERLAP_INCHES),
  };
  return neighboursOf(battle, figure, end, elevationInches).find(({ model }) =>
    haveNoGap(shrunk, baseOf(battle, model.id)),
  );
}

function whyNoRoom(
  battle: Battle,
  figure: Figure,
  end: Base,
  elevationInches: number,
  isSeen: boolean,
): string | null {
  const enemy = neighboursOf(battle, figure, end, elevationInches).find(
    ({ kind, model }) =>
      kind === 'figure' && areEnemies(battle, model, figure) && areTouching(end, baseOf(battle, model.id)),
  );
  if (enemy) return `Only a Charge moves into contact with ${nameOf(battle, enemy.model.id)}.`;
  // Real miniatures never overlap, whatever their tokens do.
  const occupant = !isSeen && occupantOf(battle, figure, end, elevationInches);
  return occupant ? `${nameOf(battle, occupant.model.id)} is standing there.` : null;
}

/** The real table is the truth, so these are told and never refused. */
export function warningsOf(battle: Battle, route: Route, end: Base): string[] {
  const reachInches = battle.rules.settings.snakeRangeInches.value;
  const snakeNames = liveSnakes(battle)
    .filter(({ id }) => inchesApart(battle, baseOf(battle, id), end, route.endElevationInches) <= reachInches)
    .map(({ id }) => nameOf(battle, id));
  return [...barrierWarnings(route), ...snakeNames.map((name) => `Ends in reach of ${name}`)];
}

/** Sets a figure down at the end of a route. */
export function follow(battle: Battle, referee: Referee, figure: Figure, route: Route, end: Base): void {
  putAt(battle, figure.id, end.centre, end.facingDegrees);
  figure.elevationInches = route.endElevationInches;
  engageByContact(battle, figure);
  tellRoute(referee, figure, route, warningsOf(battle, route, end));
}

/** For the replay's trails. */
export function viaOf({ points }: Route): { via?: Point[] } {
  return points.length > 2 ? { via: points.slice(1, -1) } : {};
}

/**
 * `waypoints` are the points after the start, the last being where the figure stops. A move that the camera saw has
 * `errorInches`, which it is not charged for.
 */
export function planMove(
  battle: Battle,
  figure: Figure,
  waypoints: readonly Point[],
  roof?: boolean,
  errorInches = 0,
): MovePlan {
  const onTable = waypoints.map((point) => keptOnTable(battle.table, point));
  const route = routeOf(battle, figure, onTable, roof);
  const [centre = figure.position, before] = route.points.toReversed();
  const facingDegrees = before ? Math.round(bearingDegrees(before, centre)) : figure.facingDegrees;
  const end = { ...baseOf(battle, figure.id), centre, facingDegrees };
  const inches = costInches(route);
  const { paidInches, totalInches } = allowanceOf(battle, figure);
  const stride = moveInchesOf(battle, figure);
  const charged = toTenth(inches - errorInches);
  const unpaid = toTenth(Math.min(charged, totalInches) - paidInches);
  const cost = Math.max(paidInches > 0 ? 0 : 1, stride > 0 ? Math.ceil(unpaid / stride) : 1);

  return {
    inches,
    cost,
    reachInches: toTenth(paidInches + cost * stride),
    end,
    route,
    objections: [
      whyNotRidden(figure, route),
      charged > totalInches
        ? phrase`That is ${asDistance(inches)}; ${figure.name} can move ${asLimit(totalInches)}.`
        : null,
      whyNoRoom(battle, figure, end, route.endElevationInches, errorInches > 0),
    ],
    warnings: warningsOf(battle, route, end),
  };
}

/** With no waypoints, the players move the miniature with their own tape. */
export function move(
  battle: Battle,
  referee: Referee,
  figure: Figure,
  waypoints: readonly Point[],
  roof?: boolean,
  errorInches = 0,
): void {
  if (waypoints.length === 0) {
    const inches = moveInchesOf(battle, figure);
    return takeAction(battle, referee, figure, { kind: 'move', manner: 'by-tape', inches });
  }
  const { inches, cost, reachInches, end, route, objections } = planMove(
    battle,
    figure,
    waypoints,
    roof,
    errorInches,
  );
  const own = actionSource(battle, figure, 'move') === 'card' ? battle.activation : null;
  const extraActions = own ? Math.min(cost, own.actionsLeft) - (own.moveLeftInches > 0 ? 0 : 1) : 0;
  takeAction(battle, referee, figure, {
    kind: 'move',
    manner: figure.horseId === null ? 'on-foot' : 'riding',
    inches,
    ...viaOf(route),
    ...(errorInches > 0 && { isSeen: true }),
    objections,
    cost,
    resolve() {
      follow(battle, referee, figure, route, end);
      if (own && own.actionsLeft > 0) own.moveLeftInches = Math.max(0, toTenth(reachInches - inches));
      if (own && extraActions > 0) own.longMove = { extraActions, spentAfter: own.actionsSpent };
    },
  });
}
