import { expect, it } from 'vitest';
import { roleOf, showsPicture, typableToken } from '../../../../src-renderer/features/phones/doorkeeper';

it('lets in each link’s own token, and nothing near it', () => {
  const tokens = { playerToken: 'abcd', watcherToken: 'wxyz' };
  expect(['abcd', 'wxyz'].map((token) => roleOf(token, tokens))).toEqual(['player', 'watcher']);
  for (const token of ['', 'abc', 'abcde', 'abcd\0', 'ABCD', 'xbcd'])
    expect(roleOf(token, tokens)).toBeNull();
});

it('makes a watcher’s token of 16 letters that cannot be misread', () => {
  const tokens = Array.from({ length: 100 }, typableToken);
  for (const token of tokens) expect(token).toMatch(/^[a-km-np-z2-9]{16}$/);
  expect(new Set(tokens).size).toBe(100);
});

it('shows the battle’s backdrop and portraits, and no other picture', () => {
  const battle = { table: { backdrop: { picture: 'map.webp' } }, figures: [{ portrait: 'doc.png' }] };
  expect(['map.webp', 'doc.png', 'other.png'].map((name) => showsPicture(battle, name))).toEqual([
    true,
    true,
    false,
  ]);
});
