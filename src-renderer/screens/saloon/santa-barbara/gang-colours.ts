import type { Gang } from '../../../../src-core/games/saloon/santa-barbara/state';

/** Sets `--gang` and `--gang-text` for an element and all within it. */
export function gangColours(gang: Gang): string {
  const side = gang === 0 ? 'red' : 'blue';
  return `--gang: var(--side-${side}); --gang-text: var(--side-${side}-text)`;
}
