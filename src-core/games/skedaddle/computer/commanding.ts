import { sumOf } from '../../../numbers';
import { inchesBetween } from '../rules/measuring';
import type { Figure } from '../state/battle-state';
import { friendsOf } from '../state/pieces';
import { commandLevel, whyNotCommand } from '../turn/orders';
import { bestFew } from './moves';
import type { Plan } from './plan';
import { Situation } from './situation';

/** Command is worth what the best-placed friends would do with one action each. `plansOf` says what that is. */
export function commanding(
  { view, seatId, seed }: Situation,
  commander: Figure,
  plansOf: (situation: Situation, friend: Figure) => Plan[],
): Plan[] {
  if (!view.activation || whyNotCommand(view, commander) !== null) return [];
  const rangeInches = view.rules.settings.commandRangeInches.value;
  const friends = friendsOf(view, commander).filter(
    ({ id }) => inchesBetween(view, commander.id, id) <= rangeInches,
  );
  const command = {
    orders: commandLevel(view, commander),
    inRange: friends.map(({ id }) => id),
    ordered: [],
  };
  const given = new Situation(
    { ...view, activation: { ...view.activation, actionsLeft: 0, command } },
    seatId,
    'gunhand',
    seed,
  );
  const offers = friends
    .map((friend) => ({
      id: friend.id,
      worth: Math.max(0, ...plansOf(given, friend).map(({ worth }) => worth)),
    }))
    .filter(({ worth }) => worth > 0);
  const best = bestFew(offers, command.orders, ({ worth }) => worth);
  if (best.length === 0) return [];
  const reason = { kind: 'command', friendIds: best.map(({ id }) => id) } as const;
  return [{ commands: [{ type: 'command' }], reason, worth: sumOf(best, ({ worth }) => worth) }];
}
