import type { Effect } from '../games/skedaddle/state/effect';
import type { RuleSet } from '../games/skedaddle/state/rule-set';
import { findNamed, pairUp } from '../reading/names';
import { readTrait } from '../games/skedaddle/state/traits';
import { EFFECT_LISTS, entriesOf, type Entry, type Rulebook } from './rulebook';

/** The lists whose entries are named by other entries and by warbands. */
const NAMED_LISTS = ['characterTypes', 'weapons', 'traits'] as const;
type NamedList = (typeof NAMED_LISTS)[number];

interface Equipped {
  name: string;
  type?: string;
  traits: string[];
  weapons: string[];
}

/** One place where an entry is named. */
export interface Mention {
  list: NamedList;
  by: string;
  written: string;
  rewrite: (name: string) => void;
}

export function mentionsByCharacters(characters: readonly Equipped[]): Mention[] {
  return characters.flatMap((character) => {
    const carried = (['weapons', 'traits'] as const).flatMap((list) =>
      character[list].map((written, index): Mention => ({
        list,
        by: character.name,
        written,
        rewrite: (name) => (character[list][index] = name),
      })),
    );
    if (!character.type) return carried;
    const rewrite = (name: string): string => (character.type = name);
    return [...carried, { list: 'characterTypes', by: character.name, written: character.type, rewrite }];
  });
}

export function mentionsByAdvances(advances: Rulebook['advances']): Mention[] {
  return advances.flatMap(({ name: by, effect }): Mention[] =>
    effect.kind === 'trait'
      ? [{ list: 'traits', by, written: effect.trait, rewrite: (name) => (effect.trait = name) }]
      : [],
  );
}

export function mentionsByEffects(holders: readonly { name: string; effects?: Effect[] }[]): Mention[] {
  return holders.flatMap(({ name: by, effects = [] }) =>
    effects
      .flatMap((effect) => [...effect.if, ...effect.do])
      .flatMap((part): Mention[] => {
        if (part.kind === 'recruit') {
          const rewrite = (name: string): string => (part.characterType = name);
          return [{ list: 'characterTypes', by, written: part.characterType, rewrite }];
        }
        if (part.kind !== 'weapon' && part.kind !== 'has-trait') return [];
        const list = part.kind === 'weapon' ? 'weapons' : 'traits';
        return [{ list, by, written: part.name, rewrite: (name) => (part.name = name) }];
      }),
  );
}

export function mentionsIn(book: Rulebook): Mention[] {
  const byCards = book.specialCards.flatMap((card): Mention[] => {
    const { effect } = card;
    if (effect.kind !== 'recruit') return [];
    const rewrite = (name: string): void => {
      card.text = card.text.replace(effect.characterType, () => name);
      effect.characterType = name;
    };
    return [{ list: 'characterTypes', by: card.name, written: effect.characterType, rewrite }];
  });
  return [
    ...mentionsByCharacters(book.characterTypes),
    ...byCards,
    ...EFFECT_LISTS.flatMap((list) => mentionsByEffects(book[list])),
    ...mentionsByAdvances(book.advances),
  ];
}

export function mentioned(
  rules: RuleSet,
  { list, written }: Pick<Mention, 'list' | 'written'>,
): Entry | undefined {
  return list === 'traits' ? readTrait(rules, written)?.trait : findNamed<Entry>(rules[list], written);
}

/** Rewrites mentions made under one edition of the rules with the names of another. A trait keeps its level. */
export function followRenames(mentions: readonly Mention[], before: Rulebook, after: Rulebook): void {
  const pairs = new Map(
    NAMED_LISTS.flatMap((list) => [...pairUp(entriesOf(before, list), entriesOf(after, list))]),
  );
  for (const mention of mentions) {
    const old = mentioned(before, mention);
    const renamed = old && pairs.get(old);
    if (!old || !renamed || renamed.name === old.name) continue;
    const hasLevel = mention.list === 'traits' && !findNamed([old], mention.written);
    mention.rewrite(hasLevel ? `${renamed.name} ${readTrait(before, mention.written)?.level}` : renamed.name);
  }
}
