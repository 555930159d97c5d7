import type { Character } from '../../../src-core/games/skedaddle/state/character';
import { pictureUrl } from '../../services/picture-source';

/** Data URLs by picture name. A picture that has gone missing is left out. */
export async function loadPortraits(
  characters: readonly Pick<Character, 'portrait'>[],
): Promise<Map<string, string>> {
  const names = new Set(characters.flatMap(({ portrait }) => portrait ?? []));
  const portraits = new Map<string, string>();
  await Promise.all(
    [...names].map(async (name) => {
      const url = await pictureUrl(name);
      if (url) portraits.set(name, url);
    }),
  );
  return portraits;
}
