import { type Chance, shuffled } from '../../../engine/chance';
import type { CharacterType, RuleSet, Weapon } from '../state/rule-set';
import { traitLevel } from '../state/traits';
import type { Allegiance, Character } from '../state/character';

export function characterOfType(rules: RuleSet, type: CharacterType): Character {
  return {
    name: type.name,
    type: type.name,
    allegiance: type.allegiance,
    stats: { ...type.stats },
    moveInches: type.moveInches,
    traits: [...type.traits],
    weapons: [...type.weapons],
    baseInches: rules.settings.baseInches.value,
    notes: '',
    portrait: null,
  };
}

/** A character of no type, with the lowest die in every stat. */
export function blankCharacter({ settings }: RuleSet, allegiance: Allegiance): Character {
  const die = Math.min(...settings.dieLadder.value);
  return {
    name: 'Stranger',
    type: '',
    allegiance,
    stats: { marksmanship: die, scrap: die, agility: die, guts: die },
    moveInches: settings.usualMoveInches.value,
    traits: [],
    weapons: [],
    baseInches: settings.baseInches.value,
    notes: '',
    portrait: null,
  };
}

/** A side takes its own kind and Neutrals. */
export function mayJoin(allegiance: Allegiance, character: { allegiance: Allegiance }): boolean {
  return character.allegiance === allegiance || character.allegiance === 'neutral';
}

/** Deals from a shuffled deck, going round again if it runs out. */
function deal<Card>(deck: readonly Card[], from: number, count: number): Card[] {
  return Array.from({ length: count }, (_, index) => deck[(from + index) % deck.length]).filter(
    (card) => card !== undefined,
  );
}

function gearDeck(rules: RuleSet, chance: Chance, wanted: (weapon: Weapon) => boolean): string[] {
  const cards = rules.weapons
    .filter(wanted)
    .flatMap(({ name, gearCards }) => Array<string>(gearCards).fill(name));
  return shuffled(chance, cards);
}

function isMainGun(weapon: Weapon): boolean {
  return weapon.kind === 'firearm' && !weapon.firesInCloseCombat;
}

/** Gives each character a gun and sidearms from the gear decks, in place of what it had. */
export function drawGear<Armed extends Character>(
  rules: RuleSet,
  chance: Chance,
  posse: readonly Armed[],
): Armed[] {
  const guns = gearDeck(rules, chance, isMainGun);
  const sidearms = gearDeck(rules, chance, (weapon) => !isMainGun(weapon));
  const extras = rules.settings.gearCardsPerCharacter.value - 1;
  return posse.map((character, index) => ({
    ...character,
    weapons: [...deal(guns, index, 1), ...deal(sidearms, index * extras, extras)],
  }));
}

/** Draws a posse and its gear, led by someone who can Command or Deputize where the side has one. Types in `taken` come last. */
export function drawPosse(
  rules: RuleSet,
  chance: Chance,
  allegiance: Allegiance,
  size: number,
  taken: readonly string[] = [],
): Character[] {
  const eligible = shuffled(
    chance,
    rules.characterTypes.filter((type) => mayJoin(allegiance, type)),
  );
  const fresh = eligible.filter((type) => !taken.includes(type.name));
  const leader = fresh.find(
    (type) => traitLevel(rules, type, 'command') + traitLevel(rules, type, 'deputize') > 0,
  );
  const deck = [...new Set([...(leader ? [leader] : []), ...fresh, ...eligible])];
  return drawGear(
    rules,
    chance,
    deal(deck, 0, size).map((type) => characterOfType(rules, type)),
  );
}
