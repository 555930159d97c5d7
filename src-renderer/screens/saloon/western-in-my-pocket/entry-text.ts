import { signed } from '../../../../src-core/words';
import { enemyAttack, enemyNames } from '../../../../src-core/games/saloon/western-in-my-pocket/attack';
import { type Entry, lookUp, type Rules } from '../../../../src-core/games/saloon/western-in-my-pocket/rules';

export function entryText(rules: Rules, entry: Entry): string {
  if (entry.kind === 'item') return 'An item, for a card';
  if (entry.kind === 'fight') return `${enemyNames(rules, entry)} · attack ${enemyAttack(rules, entry)}`;
  if (entry.gift) return `${entry.text} ${lookUp(rules.items, entry.gift).name}`;
  return entry.health === 0 ? entry.text : `${entry.text} ${signed(entry.health)}\u00a0health`;
}
