import { areEnemies } from '../../../src-core/games/skedaddle/state/alliances';
import type { Point } from '../../../src-core/geometry/point';
import type { Figure } from '../../../src-core/games/skedaddle/state/battle-state';
import { awaitingOrders } from '../../../src-core/games/skedaddle/turn/orders';
import { type Drag, type SpotReading } from '../../../src-core/games/skedaddle/actions/dragging';
import { isInPlay, whyNotOffered } from '../../../src-core/games/skedaddle/actions/offers';
import { figureOf, isOnTable, type Piece, pieceOf } from '../../../src-core/games/skedaddle/state/pieces';
import { commandOfDrag } from '../../../src-core/games/skedaddle/action-targets';
import { obviousAttack } from '../../../src-core/games/skedaddle/actions/obvious-attack';
import type { BattleControls } from './battle-controls.svelte';
import { beginAction, beginFight, beginShot } from './begin-action';
import type { SpotIntent } from './intent';

export function pickSpot({ intent, session }: BattleControls, at: Point): void {
  if (intent?.kind === 'spot') session.run(intent.command(at, intent.course));
}

export function readAim({ intent }: BattleControls, at: Point): SpotReading {
  if (intent?.kind !== 'spot') return { label: '', allowed: false };
  const reading = intent.read(at, intent.course);
  intent.aim.moveTo(at, reading);
  return reading;
}

export function addWaypoint(controls: BattleControls, at: Point): void {
  const { intent } = controls;
  if (intent?.kind !== 'spot') return;
  controls.begin({ ...intent, at, course: { ...intent.course, corners: [...intent.course.corners, at] } });
}

/** While a Move is aimed, the mover calls it off and an enemy at the end of waypoints is charged. */
function pickForMove(controls: BattleControls, { ghostId, course }: SpotIntent, piece: Piece): boolean {
  const mover = figureOf(controls.battle, ghostId ?? '');
  const isEnemy = piece.kind === 'figure' && areEnemies(controls.battle, piece.model, mover);
  const isBent = course.corners.length > 0;
  if (isEnemy && isBent && course.roof === undefined) beginFight(controls, mover, piece.model.id);
  else if (isBent || course.roof !== undefined) pickSpot(controls, piece.model.position);
  else {
    controls.cancel();
    return piece.model.id === mover.id;
  }
  return true;
}

/** Says whether the half-given command had a use for the piece. */
function pickForIntent(controls: BattleControls, pieceId: string): boolean {
  const { battle, intent, actor } = controls;
  const piece = pieceOf(battle, pieceId);
  if (intent?.kind === 'choose') {
    const choices = intent.choices.filter((choice) => choice.pieceId === pieceId);
    if (choices.length > 1) controls.begin({ ...intent, choices });
    else choices[0]?.take();
    return choices.length > 0;
  }
  if (intent?.kind === 'mark') {
    if (piece.kind === 'figure') controls.begin({ ...intent, figureId: pieceId });
    return true;
  }
  if (intent?.kind === 'spot' && intent.ghostId) return pickForMove(controls, intent, piece);
  if (intent?.kind === 'spot') pickSpot(controls, piece.model.position);
  else if (
    !actor ||
    pieceId === actor.id ||
    (piece.kind === 'figure' && !areEnemies(battle, piece.model, actor))
  )
    return false;
  else if (intent?.kind === 'shoot') beginShot(controls, actor, pieceId);
  else if (intent?.kind === 'fight' && piece.kind === 'figure') beginFight(controls, actor, pieceId);
  else return false;
  return true;
}

/** While orders are being given, a click only says who takes the next one. */
function movesOnClick({ battle, intent }: BattleControls, figure: Figure): boolean {
  return (
    battle.mapped &&
    !intent &&
    isInPlay(battle, figure) &&
    awaitingOrders(battle).length === 0 &&
    whyNotOffered(battle, figure, 'move') === null
  );
}

/** A click on a piece, on the table or in a list, does the obvious thing with it. */
export function pickPiece(controls: BattleControls, pieceId: string): void {
  const { battle, actor } = controls;
  const piece = pieceOf(battle, pieceId);
  if (!isOnTable(piece)) return controls.open({ kind: 'piece', pieceId });
  if (controls.session.pending || pickForIntent(controls, pieceId)) return;
  if (actor?.id === pieceId && movesOnClick(controls, actor)) return beginAction(controls, actor, 'move');
  if (piece.kind === 'figure' && isInPlay(battle, piece.model)) return controls.chooseActor(pieceId);

  const attack = actor && obviousAttack(battle, actor, pieceId);
  if (!attack) controls.select(pieceId);
  else if (attack === 'fight') beginFight(controls, actor, pieceId);
  else beginShot(controls, actor, pieceId);
}

/** A Charge waits for the players to choose their weapons. Any other drop is done at once. */
export function dropPiece(controls: BattleControls, drag: Drag): void {
  const command = commandOfDrag(controls.battle, drag);
  if (command.type !== 'place') controls.chooseActor(drag.pieceId);
  if (command.type !== 'charge') return controls.session.run(command);
  beginFight(controls, figureOf(controls.battle, command.figureId), command.targetId, command.corners);
}
