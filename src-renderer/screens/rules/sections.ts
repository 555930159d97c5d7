import { counted, listed } from '../../../src-core/words';
import { sumOf } from '../../../src-core/numbers';
import {
  BATTLE_LISTS,
  CAMPAIGN_LISTS,
  LIST_WORDS,
  type ListName,
  type Rulebook,
} from '../../../src-core/rulebook/rulebook';
import { ALLEGIANCE_NAMES, ALLEGIANCES } from '../../../src-core/games/skedaddle/state/character';
import { CAMPAIGN_GROUP, type RuleLine, RULINGS_GROUP } from '../../features/rules/rules-reference';

/** One page of the Rules screen. */
export interface Section {
  title: string;
  hint: string;
  holds: (line: RuleLine) => boolean;
  /** The list that it edits, where it has one. */
  list?: ListName;
  /** The field of each list's entries that is edited on the line itself. */
  linePaths?: Partial<Record<ListName, string>>;
}

const NEW_BATTLES = 'Changes apply to new battles. Those already begun keep their rules.';

const LIST_HINTS: Partial<Record<ListName, string>> = {
  characterTypes: 'Characters already in a warband keep their own stats and gear.',
  weapons: NEW_BATTLES,
  traits: 'A number after a character’s trait is its level: Command 3.',
  specialCards: 'A card with no effect is text only: the players apply it.',
};

export function listSection(book: Rulebook, list: ListName): Section {
  const { title } = LIST_WORDS[list];
  const hint = LIST_HINTS[list] ?? `Rolled on a D${book[list].length}: a face for each row.`;
  return { title, hint, list, holds: ({ place }) => 'list' in place && place.list === list };
}

function groupSection(title: string, hint: string): Section {
  return { title, hint, holds: ({ place, group }) => 'scope' in place && group === title };
}

function deckSection({ specialCards, weapons }: Rulebook): Section {
  const specials = ALLEGIANCES.map((side) => {
    const cards = specialCards.filter(({ decks }) => decks.includes(side));
    return `${ALLEGIANCE_NAMES[side]} ${sumOf(cards, ({ copies }) => copies)}`;
  });
  const gear = sumOf(weapons, ({ gearCards }) => gearCards);
  const linePaths = { specialCards: 'copies', weapons: 'gearCards' };
  return {
    title: 'Deck make-up',
    hint: `Copies of each card. Special decks: ${listed(specials)}. Gear deck: ${counted(gear, 'card')}.`,
    linePaths,
    holds: ({ place }) =>
      'list' in place ? place.list in linePaths : 'key' in place && /cards|joker/i.test(place.key),
  };
}

export const EVERYTHING: Section = { title: 'All rules', hint: NEW_BATTLES, holds: () => true };

const MODIFIERS: Section = {
  title: 'Modifiers',
  hint: NEW_BATTLES,
  holds: ({ place }) => 'key' in place && /modifier/i.test(place.key),
};

const RULINGS: Section = {
  title: RULINGS_GROUP,
  hint: 'These have no value to change. Hands and alliances are chosen in each battle.',
  holds: ({ place }) => 'ruling' in place,
};

/** The sections under their headings. A new group of settings in the data gets a section by itself. */
export function sectionsOf(book: Rulebook): [heading: string, sections: Section[]][] {
  const groups = new Set(Object.values(book.settings).map(({ group }) => group));
  return [
    ['Cards', [...BATTLE_LISTS.map((list) => listSection(book, list)), deckSection(book)]],
    [
      'Campaign',
      [
        groupSection(CAMPAIGN_GROUP, 'Used by each aftermath from now on. The ledger keeps what was paid.'),
        ...CAMPAIGN_LISTS.map((list) => listSection(book, list)),
      ],
    ],
    ['Battle', [MODIFIERS, ...[...groups].map((group) => groupSection(group, NEW_BATTLES)), RULINGS]],
  ];
}
