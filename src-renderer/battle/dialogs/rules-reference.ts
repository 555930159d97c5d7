import { counted, listed, signed } from '../../../src-core/engine/words';
import { formatLimit } from '../../../src-core/geometry/inches';
import type { CharacterType, Mark, RuleSet, Settings, Weapon } from '../../../src-core/skedaddle/rule-set';
import { ALLEGIANCE_NAMES, STAT_NAMES, STATS } from '../../../src-core/warband/character';
import { characterOfType } from '../../../src-core/warband/posse';
import { formatCents, priceCents } from '../../../src-core/warband/prices';

export interface RuleLine {
  group: string;
  name: string;
  value: string;
  text: string;
  mark: Mark;
  /** The published parts of an entry that is otherwise not, in words. */
  publishedParts: string;
}

function settingValue(key: string, value: Settings[keyof Settings]['value']): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (Array.isArray(value)) return value.map((sides) => `D${sides}`).join(' ');
  if (key.endsWith('Inches')) return formatLimit(value);
  if (key.endsWith('Cents')) return formatCents(value);
  if (key.endsWith('Modifier')) return signed(value);
  return key.endsWith('Die') ? `D${value}` : String(value);
}

function weaponText(weapon: Weapon): string {
  const parts = {
    firearm: [
      counted(weapon.dice, 'die', 'dice'),
      counted(weapon.shots, 'shot'),
      `short range ${formatLimit(weapon.shortRangeInches)}`,
      `long range ${formatLimit(weapon.longRangeInches)}`,
    ],
    melee: [`${signed(weapon.scrapModifier)} on Scrap`],
    thrown: [
      `${weapon.shots} carried`,
      `thrown up to ${formatLimit(weapon.longRangeInches)}`,
      `blast ${formatLimit(weapon.blastInches)}`,
    ],
  }[weapon.kind];
  return [...parts, ...(weapon.firesInCloseCombat ? ['fires in close combat'] : [])].join(' · ');
}

function characterText(type: CharacterType): string {
  const stats = STATS.map((stat) => `${STAT_NAMES[stat]} D${type.stats[stat]}`);
  const move = `Move ${formatLimit(type.moveInches)}`;
  return [ALLEGIANCE_NAMES[type.allegiance], ...stats, move, ...type.traits, ...type.weapons].join(' · ');
}

/** "stats.guts" reads "guts", and "shortRangeInches" reads "short range". */
function fieldWords(field: string): string {
  return field
    .replace(/^.*\.|Inches$|Cents$/g, '')
    .replace(/[A-Z]/g, ' $&')
    .toLowerCase();
}

function entryLine(
  group: string,
  { name, mark, publishedFields }: Pick<Weapon, 'name' | 'mark' | 'publishedFields'>,
  value: string,
  text: string,
): RuleLine {
  return { group, name, value, text, mark, publishedParts: listed(publishedFields.map(fieldWords)) };
}

export function ruleLines(rules: RuleSet): RuleLine[] {
  return [
    ...Object.entries(rules.settings).map(([key, setting]) => ({
      ...setting,
      value: settingValue(key, setting.value),
      publishedParts: '',
    })),
    ...rules.weapons.map((weapon) =>
      entryLine('Weapons', weapon, formatCents(weapon.priceCents), weaponText(weapon)),
    ),
    ...rules.traits.map((trait) => entryLine('Traits', trait, '', trait.text)),
    ...rules.characterTypes.map((type) =>
      entryLine(
        'Character types',
        type,
        formatCents(priceCents(rules, characterOfType(rules, type))),
        characterText(type),
      ),
    ),
    ...rules.specialCards.map((card) => entryLine('Special cards', card, `×${card.copies}`, card.text)),
  ];
}

/** The lines that hold every word of the search. */
export function searchLines(lines: readonly RuleLine[], search: string): RuleLine[] {
  const words = search.toLowerCase().replaceAll("'", '’').split(/\s+/);
  return lines.filter((line) => {
    const published = line.publishedParts && 'published';
    const whole = [line.group, line.name, line.value, line.text, line.mark, published]
      .join(' ')
      .toLowerCase();
    return words.every((word) => whole.includes(word));
  });
}
