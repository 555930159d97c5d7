import type { Battle } from '../state/battle-state';
import { seatOfFigure } from '../state/players';
import { actingFigure } from '../turn/current-activation';
import { awaitingOrders } from '../turn/orders';
import type { Plan } from './plan';

/** Doing nothing, where play would otherwise wait for this seat. An order from another seat is spent on standing still. */
export function standingDown(view: Battle, seatId: string): Plan | undefined {
  const acting = actingFigure(view);
  if (!acting || view.activation?.ended) return undefined;
  const hold = (command: Plan['commands'][number]): Plan => ({
    commands: [command],
    reason: { kind: 'hold' },
    worth: 0,
  });
  const awaiting = awaitingOrders(view);
  if (seatOfFigure(acting) === seatId)
    return awaiting.every((friend) => seatOfFigure(friend) === seatId)
      ? hold({ type: 'end-activation' })
      : undefined;
  const own = awaiting.find((friend) => seatOfFigure(friend) === seatId);
  return own && hold({ type: 'other', figureId: own.id, text: 'holds still' });
}
