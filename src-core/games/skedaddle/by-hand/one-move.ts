import type { Referee } from '../../../engine/game';
import { mention, tell } from '../events/tell';
import { snakesInReach } from '../rules/rattlesnakes';
import type { Battle } from '../state/battle-state';
import { actingFigure, whyOffTable } from '../turn/current-activation';

const NO_LONG_MOVE = 'The last action was not a move of more than one Move.';

export function whyNotOneMove(battle: Battle): string | null {
  const { activation } = battle;
  const figure = actingFigure(battle);
  if (!figure || !activation?.longMove || activation.longMove.spentAfter !== activation.actionsSpent)
    return NO_LONG_MOVE;
  // It would strike a second time when the activation ended again.
  const wasStruck = activation.ended && snakesInReach(battle, figure).length > 0;
  return whyOffTable(figure) ?? (wasStruck ? 'A rattlesnake has struck since. Undo the move instead.' : null);
}

/** The players' tape overrules the map: the figure stays where it is, and pays for one Move. */
export function countAsOneMove(battle: Battle, referee: Referee): void {
  const { activation } = battle;
  const figure = actingFigure(battle);
  const objection = whyNotOneMove(battle);
  if (objection !== null || !figure || !activation?.longMove)
    return referee.refuse(objection ?? NO_LONG_MOVE);
  const { extraActions } = activation.longMove;
  activation.actionsLeft += extraActions;
  activation.actionsSpent -= extraActions;
  activation.moveLeftInches = 0;
  activation.ended = false;
  delete activation.longMove;
  tell(referee, { kind: 'one-move', actor: mention(figure) });
}
