import { type Box, boxHolds } from '../../../src-core/geometry/box';
import { type Point, stepToward } from '../../../src-core/geometry/point';
import { moveInchesOf } from '../../../src-core/games/skedaddle/actions/movement';
import { Lookout } from '../../../src-core/games/skedaddle/actions/sight-lookout';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import { findPiece, keptOnTable } from '../../../src-core/games/skedaddle/state/pieces';
import { framing } from '../../table/framing';
import { toScreen, type Viewport } from '../../table/viewport';
import type { Scene } from './scene';

/** Changes with each card that is drawn. */
function drawKey({ turn, activation }: Battle): string {
  return `${turn} ${activation?.cardId}`;
}

/** Decides where the view goes while Follow is on. */
export class Follower {
  private framedDraw = '';
  private steeredDraw = '';

  /** The player has panned or zoomed, so the view is theirs until the next card. */
  giveWay(battle: Battle): void {
    this.steeredDraw = drawKey(battle);
  }

  restart(): void {
    this.framedDraw = this.steeredDraw = '';
  }

  /** A new card is framed. After that the view moves only if the actor or a target is out of it. */
  nextView(
    { battle, marks }: Pick<Scene, 'battle' | 'marks'>,
    now: Viewport,
    room: Box,
  ): Viewport | undefined {
    const draw = drawKey(battle);
    const actor = findPiece(battle, marks.activeId ?? '');
    if (actor?.kind !== 'figure' || marks.aiming || draw === this.steeredDraw) return undefined;
    const spotsOf = (ids: readonly string[]): Point[] =>
      ids.flatMap((id) => findPiece(battle, id)?.model.position ?? []);
    const needed = spotsOf([actor.model.id, ...marks.litIds, ...marks.links.map(({ toId }) => toId)]);
    if (draw === this.framedDraw && needed.every((spot) => boxHolds(room, toScreen(now, spot))))
      return undefined;
    this.framedDraw = draw;
    const moveInches = moveInchesOf(battle, actor.model);
    const moves = [0, 90, 180, 270].map((degrees) =>
      keptOnTable(battle.table, stepToward(actor.model.position, degrees, moveInches)),
    );
    const targets = spotsOf(new Lookout(battle, actor.model).shots().map(({ id }) => id));
    return framing(battle.table, room, [...needed, ...moves, ...targets]);
  }
}
