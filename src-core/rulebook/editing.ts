import type { Weapon } from '../games/skedaddle/state/rule-set';
import { blankCharacter } from '../games/skedaddle/posse/recruiting';
import { ALLEGIANCES } from '../games/skedaddle/state/character';
import type { EffectEntry } from '../games/skedaddle/state/effects-of';
import { setValueAt, valueAt } from './fields';
import { followRenames, mentioned, mentionsIn } from './references';
import {
  defaultRulebook,
  entriesOf,
  type Entry,
  type ListName,
  LISTS,
  type Rulebook,
  rulebookSchema,
} from './rulebook';
import { pairUp } from '../reading/names';

/** What an entry holds before its owner fills it in. */
export function blankEntry(book: Rulebook, list: ListName, name: string, id: string): Entry {
  const row = { name, mark: 'yours' as const };
  const card = { ...row, id, publishedFields: [] };
  const { allegiance, stats, moveInches } = blankCharacter(book, 'neutral');
  const textOnly = { text: '', effect: { kind: 'text' as const } };
  const blanks: { [List in ListName]: Rulebook[List][number] } = {
    characterTypes: { ...card, allegiance, stats, moveInches, traits: [], weapons: [], priceCents: null },
    weapons: {
      ...card,
      kind: 'firearm',
      dice: 1,
      shots: 1,
      shortRangeInches: 6,
      longRangeInches: 12,
      firesInCloseCombat: false,
      scrapModifier: 0,
      blastInches: 0,
      priceCents: 0,
      gearCards: 1,
    },
    traits: { ...card, ...textOnly, pricePerLevelCents: 0 },
    specialCards: { ...card, ...textOnly, decks: [...ALLEGIANCES], copies: 1, lawmenOnly: false },
    injuries: { ...row, stat: 'marksmanship', amount: -1, battlesToHeal: 1, doctorCents: 0, laidUp: false },
    loot: { ...row, cents: 0 },
    advances: { ...row, effect: { kind: 'stat', stat: 'marksmanship' } },
  };
  return blanks[list];
}

function freshEffect(book: Rulebook, kind: string): object {
  const details: Record<string, object> = {
    stat: { stat: 'marksmanship' },
    move: { inches: 1 },
    trait: { trait: book.traits[0]?.name },
  };
  return { kind, ...details[kind] };
}

/** One field is typed at a time, so the others give way to it rather than refuse it. */
function fitWeaponTo(weapon: Weapon, path: string): void {
  if (path === 'kind') {
    weapon.shots = weapon.kind === 'melee' ? 0 : Math.max(1, weapon.shots);
    if (weapon.kind !== 'firearm') weapon.firesInCloseCombat = false;
    if (weapon.kind !== 'melee') weapon.scrapModifier = 0;
    if (weapon.kind !== 'thrown') weapon.blastInches = 0;
  }
  if (path === 'shortRangeInches')
    weapon.longRangeInches = Math.max(weapon.longRangeInches, weapon.shortRangeInches);
  else if (weapon.longRangeInches >= 0)
    weapon.shortRangeInches = Math.min(weapon.longRangeInches, weapon.shortRangeInches);
}

/** The list takes the place of any shorthand, and of the default's words for it, which would now mislead. */
function giveEffects(list: ListName, entry: Entry & EffectEntry & { text?: string }, effects: unknown): void {
  if (entry.effect && entry.effect.kind !== 'text') {
    entry.effect = { kind: 'text' };
    if (entriesOf(defaultRulebook(), list).some((one) => valueAt(one, 'text') === entry.text))
      entry.text = '';
  }
  if (Array.isArray(effects) && effects.length === 0) delete entry.effects;
  else setValueAt(entry, 'effects', effects);
}

export function editEntry(book: Rulebook, list: ListName, entry: Entry, path: string, value: unknown): void {
  if (path === 'effect.kind') setValueAt(entry, 'effect', freshEffect(book, String(value)));
  else if (path === 'effects') giveEffects(list, entry, value);
  else setValueAt(entry, path, path === 'name' ? String(value).trim() : value);
  if (list === 'weapons') fitWeaponTo(entry as Weapon, path);
}

/** Takes the weapons and traits that the rules no longer have off the character types. */
export function dropMissingGear(book: Rulebook): void {
  for (const type of book.characterTypes) {
    for (const list of ['weapons', 'traits'] as const) {
      type[list] = type[list].filter((written) => mentioned(book, { list, written }));
    }
  }
}

/** The entries of one edition that another lacks. */
export function missingFrom(book: Rulebook, other: Rulebook, list: ListName): Entry[] {
  const present = pairUp(entriesOf(other, list), entriesOf(book, list));
  return entriesOf(other, list).filter((entry) => !present.has(entry));
}

/** Incoming rules, plus the owner's own entries that they lack. */
export function keepingOwn(current: Rulebook, incoming: Rulebook): Rulebook {
  const own = rulebookSchema.parse(current);
  const merged = rulebookSchema.parse(incoming);
  followRenames(mentionsIn(own), current, incoming);
  for (const list of LISTS) {
    entriesOf(merged, list).push(...missingFrom(merged, own, list).filter(({ mark }) => mark === 'yours'));
  }
  return merged;
}
