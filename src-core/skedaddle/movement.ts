import type { Referee } from '../engine/game';
import { type Base, gapBetween } from '../geometry/base';
import { formatInches, formatLimit, toTenth } from '../geometry/inches';
import { bearingDegrees, pathLength, type Point } from '../geometry/point';
import { actionSource, takeAction } from './actions';
import type { Battle, Figure } from './battle-state';
import { areTouching } from './measuring';
import { engageByContact } from './melees';
import { baseOf, keptOnTable, nameOf, piecesOnTable, putAt } from './pieces';

export function moveInchesOf(battle: Battle, figure: Figure): number {
  return figure.horseId === null ? figure.moveInches : battle.rules.settings.horseMoveInches.value;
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
  inches: number;
  /** The Move actions that it spends. */
  cost: number;
  /** How far those actions would go. */
  reachInches: number;
  end: Base;
  objections: (string | null)[];
}

// Bases may touch; they overlap once one is this far into the other.
const OVERLAP_INCHES = 0.1;

function whyNoRoom(battle: Battle, figure: Figure, end: Base): string | null {
  const shrunk = {
    ...end,
    lengthInches: Math.max(0, end.lengthInches - 2 * OVERLAP_INCHES),
    widthInches: Math.max(0, end.widthInches - 2 * OVERLAP_INCHES),
  };
  for (const { kind, model } of piecesOnTable(battle)) {
    if (model.id === figure.id) continue;
    const base = baseOf(battle, model.id);
    if (kind === 'figure' && model.sideId !== figure.sideId && areTouching(end, base)) {
      return `Only a Charge moves into contact with ${model.name}.`;
    }
    if (gapBetween(shrunk, base).inches === 0) return `${nameOf(battle, model.id)} is standing there.`;
  }
  return null;
}

/** `waypoints` are the points after the start, the last being where the figure stops. */
export function planMove(battle: Battle, figure: Figure, waypoints: readonly Point[]): MovePlan {
  const path = [figure.position, ...waypoints.map((point) => keptOnTable(battle.table, point))];
  const [before = figure.position, centre = figure.position] = path.slice(-2);
  const end = {
    ...baseOf(battle, figure.id),
    centre,
    facingDegrees: Math.round(bearingDegrees(before, centre)),
  };
  const inches = toTenth(pathLength(path));
  const { paidInches, totalInches } = allowanceOf(battle, figure);
  const stride = moveInchesOf(battle, figure);
  const unpaid = toTenth(Math.min(inches, totalInches) - paidInches);
  const cost = Math.max(paidInches > 0 ? 0 : 1, stride > 0 ? Math.ceil(unpaid / stride) : 1);
  const tooFar = `That is ${formatInches(inches)}; ${figure.name} can move ${formatLimit(totalInches)}.`;
  return {
    inches,
    cost,
    reachInches: toTenth(paidInches + cost * stride),
    end,
    objections: [inches > totalInches ? tooFar : null, whyNoRoom(battle, figure, end)],
  };
}

/** With no waypoints, the players move the miniature with their own tape. */
export function move(battle: Battle, referee: Referee, figure: Figure, waypoints: readonly Point[]): void {
  if (waypoints.length === 0) {
    const told = `${figure.name} moves up to ${formatLimit(moveInchesOf(battle, figure))}`;
    return takeAction(battle, referee, figure, { kind: 'move', told });
  }
  const { inches, cost, reachInches, end, objections } = planMove(battle, figure, waypoints);
  const own = actionSource(battle, figure, 'move') === 'card' ? battle.activation : null;
  takeAction(battle, referee, figure, {
    kind: 'move',
    told: `${figure.name} ${figure.horseId === null ? 'moves' : 'rides'} ${formatInches(inches)}`,
    objections,
    cost,
    resolve() {
      putAt(battle, figure.id, end.centre, end.facingDegrees);
      engageByContact(battle, figure);
      if (own && own.actionsLeft > 0) own.moveLeftInches = Math.max(0, toTenth(reachInches - inches));
    },
  });
}
