import type { Effect } from '../../../../src-core/games/skedaddle/state/effect';
import { type RuleSet, ruleSetSchema } from '../../../../src-core/games/skedaddle/state/rule-set';
import { houseRules } from './scene';

type Entries = Record<string, Effect | Effect[]>;

function entries(named: Entries = {}) {
  return Object.entries(named).map(([name, effects]) => ({
    id: name.toLowerCase(),
    name,
    mark: 'yours',
    text: '',
    effect: { kind: 'text' },
    effects: [effects].flat(),
  }));
}

/** The house rules with more traits and cards, and with effects on some weapons, checked as a file would be. */
export function rulesWith(added: { traits?: Entries; weapons?: Entries; cards?: Entries }): RuleSet {
  const { traits, weapons, specialCards } = houseRules;
  const inBothDecks = { decks: ['lawman', 'outlaw'], copies: 2, lawmenOnly: false };
  return ruleSetSchema.parse({
    ...houseRules,
    traits: [...traits, ...entries(added.traits).map((trait) => ({ ...trait, pricePerLevelCents: 0 }))],
    weapons: weapons.map((weapon) => {
      const effects = added.weapons?.[weapon.name];
      return effects ? { ...weapon, effects: [effects].flat() } : weapon;
    }),
    specialCards: [...specialCards, ...entries(added.cards).map((card) => ({ ...card, ...inBothDecks }))],
  });
}
