import { characterOfType } from '../games/skedaddle/posse/recruiting';
import type { Character } from '../games/skedaddle/state/character';
import { findNamed, pairUp } from '../reading/names';
import { followRenames, mentioned, mentionsByCharacters } from '../rulebook/references';
import type { Rulebook } from '../rulebook/rulebook';

/** A copy that names its type, traits and weapons as the later rules do. */
export function renamedCharacter<One extends Character>(
  character: One,
  before: Rulebook,
  now: Rulebook,
): One {
  const copy = { ...character, traits: [...character.traits], weapons: [...character.weapons] };
  followRenames(mentionsByCharacters([copy]), before, now);
  return copy;
}

/** One who was picked from the rules' types follows its type, in all that the player has not changed. */
export function correctedCharacter(character: Character, before: Rulebook, now: Rulebook): Character {
  const renamed = renamedCharacter(character, before, now);
  for (const list of ['weapons', 'traits'] as const) {
    renamed[list] = renamed[list].filter((written) => mentioned(now, { list, written }));
  }
  const oldType = findNamed(before.characterTypes, character.type);
  const pair = oldType && pairUp(before.characterTypes, now.characterTypes).get(oldType);
  const newType = now.characterTypes.find((type) => type === pair);
  if (!oldType || !newType) return renamed;
  const was = characterOfType(before, oldType);
  const untouched = Object.entries(characterOfType(now, newType)).filter(
    ([field]) => JSON.stringify(Reflect.get(character, field)) === JSON.stringify(Reflect.get(was, field)),
  );
  return { ...renamed, ...Object.fromEntries(untouched) };
}
