import type { Invitation } from '../../../src-core/formats/phone-settings';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import type { Role } from '../../../src-core/phones/protocol';

/** No two look alike. */
const PLAIN_LETTERS = 'abcdefghijkmnpqrstuvwxyz23456789';

/** 80 random bits, short enough to type with a television's remote. */
export function typableToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => PLAIN_LETTERS[byte % PLAIN_LETTERS.length]).join('');
}

/** Takes as long wherever the two differ. */
function isSameToken(given: string, own: string): boolean {
  let difference = given.length ^ own.length;
  for (let index = 0; index < own.length; index++)
    difference |= given.charCodeAt(index) ^ own.charCodeAt(index);
  return difference === 0;
}

export function roleOf(token: string, tokens: Pick<Invitation, 'playerToken' | 'watcherToken'>): Role | null {
  if (isSameToken(token, tokens.playerToken)) return 'player';
  return isSameToken(token, tokens.watcherToken) ? 'watcher' : null;
}

/** A phone may have the battle's own pictures, and none of the campaign's others. */
export function showsPicture({ table, figures }: Battle, name: string): boolean {
  return table.backdrop?.picture === name || figures.some(({ portrait }) => portrait === name);
}
