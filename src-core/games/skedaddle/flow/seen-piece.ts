import type { Referee } from '../../../engine/game';
import { contactPoint, gapBetween } from '../../../geometry/base';
import { toTenth } from '../../../geometry/inches';
import { asDistance, asLimit, phrase } from '../../../geometry/phrase';
import { bearingDegrees, distanceBetween, type Point, stepToward } from '../../../geometry/point';
import { isWalledOff } from '../../../table/paths';
import { isWalled } from '../../../table/terrain';
import { roofAt } from '../../../table/terrain-roofs';
import { routedTo } from '../actions/meant-moves';
import { follow, move, planMove } from '../actions/movement';
import { isInPlay, readyToAct } from '../actions/offers';
import { actionSource, whyNoAction } from '../actions/take-action';
import { setDown } from '../by-hand/piece-edits';
import { mention, mentionPiece, tell } from '../events/tell';
import { areLevel } from '../rules/measuring';
import { provokeSnakes, snakesInReach } from '../rules/rattlesnakes';
import type { Battle, Figure } from '../state/battle-state';
import { isOutOfSight, setOutOfSight } from '../state/out-of-sight';
import { baseOf, enemiesOf, isOnTable, isStanding, keptOnTable, nameOf, pieceOf } from '../state/pieces';

/** How far out the camera may be over a distance. It is a property of cameras, and no rule of the game. */
export const CAMERA_ERROR_INCHES = 0.3;
/** A miniature that is turned or straightened shifts this much, and nobody means a Move by it. */
const NUDGE_INCHES = 0.5;

export interface SeenPiece {
  pieceId: string;
  /** Null where the camera has lost it. */
  to: Point | null;
  /** It only puts the token right, and is no Move. */
  isCorrection?: boolean;
  roof?: boolean;
}

function canPayForMove(battle: Battle, figure: Figure): boolean {
  const source = actionSource(battle, figure, 'move');
  if (source === 'card' && battle.activation?.actionsLeft === 0) return false;
  return source !== null && readyToAct(battle).includes(figure);
}

/** What is left of a Move that took the figure's last action, or its order. */
function unusedInchesOf({ activation }: Battle, figure: Figure): number | undefined {
  return isStanding(figure) ? activation?.unusedInches?.[figure.id] : undefined;
}

/** Whether moving this miniature now would be its Move, or more of it. */
export function mayMove(battle: Battle, figure: Figure): boolean {
  return canPayForMove(battle, figure) || unusedInchesOf(battle, figure) !== undefined;
}

export function isNudge({ position }: Figure, to: Point): boolean {
  return distanceBetween(position, to) <= NUDGE_INCHES;
}

/** A miniature that is seen among crates or on a hill is on top. In a building it keeps its level. */
export function roofSeenAt({ table }: Battle, to: Point): true | undefined {
  const top = roofAt(table, to);
  return top && !isWalled(top) ? true : undefined;
}

/** The enemy whose base a figure would touch at a spot, for all that the camera can tell, and the spot that does touch. */
export function contactAt(
  battle: Battle,
  figure: Figure,
  to: Point,
  roof?: boolean,
): { enemy: Figure; spot: Point } | undefined {
  const height = (roof ?? figure.elevationInches > 0) ? (roofAt(battle.table, to)?.heightInches ?? 0) : 0;
  const nearest = enemiesOf(battle, figure)
    .map((enemy) => {
      const facingDegrees = bearingDegrees(to, enemy.position);
      const base = { ...baseOf(battle, figure.id), centre: to, facingDegrees };
      return { enemy, base, inches: gapBetween(base, baseOf(battle, enemy.id)).inches };
    })
    .filter(
      ({ enemy, inches }) =>
        inches < CAMERA_ERROR_INCHES &&
        areLevel(battle, height, enemy.elevationInches) &&
        !isWalledOff(battle.table, [to, enemy.position], height),
    )
    .sort((one, other) => one.inches - other.inches)[0];
  if (!nearest) return undefined;
  const { enemy, base } = nearest;
  // From well back, since the bases may seem to overlap.
  const centre = stepToward(to, base.facingDegrees, -base.lengthInches * 2);
  return { enemy, spot: contactPoint({ ...base, centre }, baseOf(battle, enemy.id)) };
}

function keepUnused({ activation }: Battle, figure: Figure, inches: number): void {
  if (activation)
    activation.unusedInches = { ...activation.unusedInches, [figure.id]: Math.max(0, toTenth(inches)) };
}

function makeMove(battle: Battle, referee: Referee, figure: Figure, to: Point, roof?: boolean): void {
  const waypoints = routedTo(battle, figure, to, { corners: [], roof });
  const { reachInches, inches } = planMove(battle, figure, waypoints, roof, CAMERA_ERROR_INCHES);
  move(battle, referee, figure, waypoints, roof, CAMERA_ERROR_INCHES);
  if (!canPayForMove(battle, figure)) keepUnused(battle, figure, reachInches - inches);
}

/** The Move has been paid for and its snakes have struck, so only those that are newly in reach strike now. */
function moveOn(battle: Battle, referee: Referee, figure: Figure, to: Point, roof?: boolean): void {
  const unused = unusedInchesOf(battle, figure) ?? 0;
  const struck = snakesInReach(battle, figure);
  const waypoints = routedTo(battle, figure, to, { corners: [], roof });
  const { inches, route, end } = planMove(battle, figure, waypoints, roof);
  tell(referee, { kind: 'seen-moving-on', target: mention(figure), inches });
  if (toTenth(inches - CAMERA_ERROR_INCHES) > unused) {
    const objection = phrase`That is ${asDistance(inches)} more; ${figure.name} had ${asLimit(unused)} left.`;
    tell(referee, { kind: 'pointed-out', objection });
  }
  follow(battle, referee, figure, route, end);
  keepUnused(battle, figure, unused - inches);
  if (battle.activation?.ended || battle.activation?.command?.ordered.includes(figure.id))
    provokeSnakes(battle, referee, figure, struck);
}

function place(battle: Battle, referee: Referee, pieceId: string, to: Point, roof?: boolean): void {
  setDown(battle, referee, { pieceId, to, roof }, 'seen-placed');
}

/** The real table is the truth: what the rules would refuse is recorded, and pointed out. */
export function recordSeen(battle: Battle, referee: Referee, seen: SeenPiece): void {
  const { pieceId, isCorrection } = seen;
  const piece = pieceOf(battle, pieceId);
  if (!isOnTable(piece)) referee.refuse(`${nameOf(battle, pieceId)} is not on the table.`);
  const wasLost = isOutOfSight(battle, pieceId);
  setOutOfSight(battle, pieceId, seen.to === null);
  if (wasLost !== (seen.to === null))
    tell(referee, { kind: wasLost ? 'seen-again' : 'out-of-sight', target: mentionPiece(battle, pieceId) });
  if (seen.to === null) return;

  const spot = keptOnTable(battle.table, seen.to);
  if (seen.roof === undefined && distanceBetween(piece.model.position, spot) < CAMERA_ERROR_INCHES) return;
  if (piece.kind !== 'figure') return place(battle, referee, pieceId, spot);
  const figure = piece.model;
  const roof = seen.roof ?? roofSeenAt(battle, spot);
  const to = contactAt(battle, figure, spot, roof)?.spot ?? spot;
  if (isCorrection || isNudge(figure, spot)) return place(battle, referee, pieceId, to, roof);
  if (canPayForMove(battle, figure)) return makeMove(battle, referee, figure, to, roof);
  if (mayMove(battle, figure)) return moveOn(battle, referee, figure, to, roof);
  const objection = isInPlay(battle, figure) ? whyNoAction(battle, figure, 'move') : null;
  place(battle, referee, pieceId, to, roof);
  if (objection) tell(referee, { kind: 'pointed-out', objection });
}
