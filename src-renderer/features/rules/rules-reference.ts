import { counted, listed, signed } from '../../../src-core/words';
import { formatLimit } from '../../../src-core/geometry/inches';
import { fieldsOf, settingField, showValue, valueAt } from '../../../src-core/rulebook/fields';
import {
  CAMPAIGN_LISTS,
  entriesOf,
  type Entry,
  type EntryPlace,
  LIST_WORDS,
  type ListName,
  type Rulebook,
  type Scope,
  type Setting,
  type SettingPlace,
} from '../../../src-core/rulebook/rulebook';
import type { CharacterType, RuleSet, Weapon } from '../../../src-core/games/skedaddle/state/rule-set';
import { loadRulings } from '../../../src-core/games/skedaddle/rules/rulings';
import type { Mark } from '../../../src-core/reading/rules-data';
import { ALLEGIANCE_NAMES, STAT_NAMES, STATS } from '../../../src-core/games/skedaddle/state/character';
import { effectSentence } from '../../../src-core/games/skedaddle/state/effect-sentence';
import { entryText } from '../../../src-core/games/skedaddle/state/entry-text';
import { characterOfType } from '../../../src-core/games/skedaddle/posse/recruiting';
import { priceCents } from '../../../src-core/games/skedaddle/posse/prices';
import { formatCents } from '../../../src-core/reading/money';
import type { Units } from '../../../src-core/geometry/units';
import { traitText } from '../characters/trait-text';

export const CAMPAIGN_GROUP = 'Pay and fate';
export const RULINGS_GROUP = 'Players and allies';

const TEXT_ONLY = 'Text only: the players apply it';

export interface RuleLine {
  id: string;
  place: EntryPlace | SettingPlace | { ruling: string };
  group: string;
  name: string;
  value: string;
  text: string;
  mark: Mark;
  /** The published parts of an entry that is otherwise not, in words. */
  publishedParts: string;
  /** What each trait that the text names does. */
  terms?: ReadonlyMap<string, string>;
}

function weaponText(weapon: Weapon, units: Units): string {
  const parts = {
    firearm: [
      counted(weapon.dice, 'die', 'dice'),
      counted(weapon.shots, 'shot'),
      `short range ${formatLimit(weapon.shortRangeInches, units)}`,
      `long range ${formatLimit(weapon.longRangeInches, units)}`,
    ],
    melee: [counted(weapon.dice, 'die', 'dice'), `${signed(weapon.scrapModifier)} on Scrap`],
    thrown: [
      `${weapon.shots} carried`,
      `thrown up to ${formatLimit(weapon.longRangeInches, units)}`,
      `blast ${formatLimit(weapon.blastInches, units)}`,
    ],
  }[weapon.kind];
  const effects = (weapon.effects ?? []).map((effect) => effectSentence(effect, 'figure', units));
  return [...parts, ...(weapon.firesInCloseCombat ? ['fires in close combat'] : []), ...effects].join(' · ');
}

function characterText(type: CharacterType, units: Units): string {
  const stats = STATS.map((stat) => `${STAT_NAMES[stat]} D${type.stats[stat]}`);
  const move = `Move ${formatLimit(type.moveInches, units)}`;
  return [ALLEGIANCE_NAMES[type.allegiance], ...stats, move, ...type.traits, ...type.weapons].join(' · ');
}

function entryLines<Listed extends Entry>(
  rules: RuleSet,
  list: ListName,
  entries: readonly Listed[],
  describe: (entry: Listed, index: number) => [value: string, text: string, terms?: RuleLine['terms']],
): RuleLine[] {
  return entries.map((entry, index) => {
    const [value, text, terms] = describe(entry, index);
    const published = fieldsOf(rules, list, entry).filter(({ path }) =>
      entry.publishedFields?.includes(path),
    );
    return {
      id: `${list}-${index}`,
      place: { list, index },
      group: LIST_WORDS[list].title,
      name: entry.name,
      value,
      text,
      terms,
      mark: entry.mark,
      publishedParts: listed(published.map(({ label }) => label.toLowerCase())),
    };
  });
}

function settingLines(scope: Scope, settings: Record<string, Setting>, units: Units = 'inches'): RuleLine[] {
  return Object.entries(settings).map(([key, setting]) => ({
    ...setting,
    id: `${scope}-${key}`,
    place: { scope, key },
    group: setting.group ?? CAMPAIGN_GROUP,
    value: showValue(settingField({ scope, key }, setting), setting.value, units),
    publishedParts: '',
  }));
}

function rulingLines(): RuleLine[] {
  return Object.entries(loadRulings()).map(([ruling, words]) => ({
    ...words,
    id: `ruling-${ruling}`,
    place: { ruling },
    group: RULINGS_GROUP,
    value: '',
    publishedParts: '',
  }));
}

/** Every field but the name, for entries that have no wording of their own. */
function fieldsText(rules: RuleSet, list: ListName, entry: Entry): string {
  return fieldsOf(rules, list, entry)
    .filter(({ path }) => path !== 'name' && (valueAt(entry, path) ?? false) !== false)
    .map((field) => {
      const shown = showValue(field, valueAt(entry, field.path));
      if (field.kind === 'switch') return field.label;
      return field.kind === 'choice' || field.kind === 'effects'
        ? shown
        : `${field.label.replace(/ \(.*/, '')} ${shown}`;
    })
    .join(' · ');
}

export function ruleLines(rules: RuleSet, units: Units = 'inches'): RuleLine[] {
  return [
    ...settingLines('settings', rules.settings, units),
    ...rulingLines(),
    ...entryLines(rules, 'weapons', rules.weapons, (weapon) => [
      formatCents(weapon.priceCents),
      weaponText(weapon, units),
    ]),
    ...entryLines(rules, 'traits', rules.traits, (trait) => [
      formatCents(trait.pricePerLevelCents),
      entryText(trait, units) || TEXT_ONLY,
    ]),
    ...entryLines(rules, 'characterTypes', rules.characterTypes, (type) => [
      formatCents(priceCents(rules, characterOfType(rules, type))),
      characterText(type, units),
      new Map(type.traits.map((written) => [written, traitText(rules, written, units)])),
    ]),
    ...entryLines(rules, 'specialCards', rules.specialCards, (card) => [
      `×${card.copies}`,
      `${entryText(card, units) || TEXT_ONLY} (${listed(card.decks.map((deck) => ALLEGIANCE_NAMES[deck])) || 'In no deck'})`,
    ]),
  ];
}

export function campaignLines(book: Rulebook): RuleLine[] {
  return [
    ...settingLines('campaignSettings', book.campaignSettings),
    ...CAMPAIGN_LISTS.flatMap((list) =>
      entryLines(book, list, entriesOf(book, list), (row, index) => [
        `Roll ${index + 1}`,
        fieldsText(book, list, row),
      ]),
    ),
  ];
}

/** The lines that hold every word of the search. */
export function searchLines(lines: readonly RuleLine[], search: string): RuleLine[] {
  const words = search.toLowerCase().replaceAll("'", '’').split(/\s+/);
  return lines.filter((line) => {
    const published = line.publishedParts && 'published';
    const whole = [line.group, line.name, line.value, line.text, line.mark, published]
      .join(' ')
      .toLowerCase()
      .replaceAll("'", '’');
    return words.every((word) => whole.includes(word));
  });
}
