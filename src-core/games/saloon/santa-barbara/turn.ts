import { undrafted } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { listed } from '../../../words';
import { act } from './actions';
import { withComputerOrders } from './computer';
import { actingOrder, findFighter, type GangMatch, type Order } from './state';
import { yetToPost } from './orders';
import { finish, isWon } from './result';
import { admitWaiting } from './waitlist';
import { orderWords } from './words';

const WAIT: Order = { action: 'wait' };

export function resolveTurn(match: GangMatch, referee: Referee): void {
  const atStart = undrafted(match);
  const silent = yetToPost(atStart).map(({ sheet }) => sheet.name);
  referee.refuseUnlessWaived(silent.length > 0 ? `No action is posted for ${listed(silent)}.` : null);
  referee.label(`Resolve turn ${match.turn}`);
  referee.record({ type: 'milestone', text: `Turn ${match.turn}` });
  // Worded before anybody acts, while every target is still there to be named.
  const turns = actingOrder(withComputerOrders(atStart)).map(({ id, sheet, order }) => ({
    id,
    sheet,
    order,
    posted: orderWords(atStart, order ?? WAIT),
  }));
  for (const { id, sheet, order, posted } of turns) {
    const fighter = findFighter(match, id);
    if (fighter) {
      fighter.order = null;
      act(match, fighter, order ?? WAIT, posted, referee);
    } else referee.tell(`${sheet.name} fell before acting (${posted}).`);
    if (isWon(match)) return finish(match, referee);
  }
  match.turn++;
  admitWaiting(match, referee);
}
