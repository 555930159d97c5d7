import { z } from 'zod';
import { signed } from '../words';
import type { RuleSet, SpecialCard } from '../games/skedaddle/state/rule-set';
import type { Effect } from '../games/skedaddle/state/effect';
import type { EffectOwner } from '../games/skedaddle/state/effect-faults';
import { effectSentences } from '../games/skedaddle/state/effect-sentence';
import { type EffectEntry, effectsOf } from '../games/skedaddle/state/effects-of';
import { ALLEGIANCE_NAMES, STAT_NAMES, STATS } from '../games/skedaddle/state/character';
import { formatCents } from '../reading/money';
import {
  EFFECT_OWNERS,
  type EffectList,
  type Entry,
  type ListName,
  rulebookSchema,
  type SettingPlace,
} from './rulebook';
import type { Units } from '../geometry/units';
import { formatLimit } from '../geometry/inches';

type FieldKind =
  | 'text'
  | 'paragraph'
  | 'number'
  | 'modifier'
  | 'inches'
  | 'cents'
  | 'die'
  | 'dice'
  | 'switch'
  | 'choice'
  | 'choices'
  | 'effects'
  | 'traits'
  | 'weapons';

/** One editable part of a rule. Its limits are the schema's. */
export interface Field {
  /** "stats.guts". */
  path: string;
  label: string;
  kind: FieldKind;
  /** The name of each value of a choice. */
  options?: Record<string, string>;
  /** What an empty value means, where one is allowed. */
  blank?: string;
  /** Who holds a field of effects. */
  owner?: EffectOwner;
}

export function valueAt(entry: object, path: string): unknown {
  return path.split('.').reduce<unknown>((part, key) => (part as Record<string, unknown>)?.[key], entry);
}

/** A stored shorthand opens as the effects that it stands for. An injury's stat and modifier have fields of their own. */
export function fieldValue(entry: object, { kind, path }: Field): unknown {
  if (kind !== 'effects') return valueAt(entry, path);
  return effectsOf({ ...(entry as EffectEntry), stat: undefined });
}

export function setValueAt(entry: object, path: string, value: unknown): void {
  const dot = path.lastIndexOf('.');
  Object.assign((dot < 0 ? entry : valueAt(entry, path.slice(0, dot))) as object, {
    [path.slice(dot + 1)]: value,
  });
}

function field(path: string, label: string, kind: FieldKind): Field {
  return { path, label, kind };
}

function choice(path: string, label: string, options: Record<string, string>): Field {
  return { path, label, kind: 'choice', options };
}

function namesOf(entries: readonly Entry[]): Record<string, string> {
  return Object.fromEntries(entries.map(({ name }) => [name, name]));
}

const NAME = field('name', 'Name', 'text');
const TEXT = field('text', 'Text', 'paragraph');

function effectsField(list: EffectList): Field {
  return { ...field('effects', 'Effects', 'effects'), owner: EFFECT_OWNERS[list] };
}

function advanceFields(rules: RuleSet, entry: Entry): Field[] {
  const details = [
    choice('effect.stat', 'Stat', STAT_NAMES),
    field('effect.inches', 'Extra Move', 'inches'),
    choice('effect.trait', 'Trait', namesOf(rules.traits)),
  ];
  return [
    choice('effect.kind', 'Effect', { stat: 'Raises a stat', move: 'Adds to Move', trait: 'Gives a trait' }),
    ...details.filter(({ path }) => valueAt(entry, path) !== undefined),
  ];
}

export const WEAPON_FIELDS: readonly Field[] = [
  NAME,
  choice('kind', 'Kind', { firearm: 'Firearm', melee: 'Melee', thrown: 'Thrown' }),
  field('dice', 'Dice', 'number'),
  field('shots', 'Shots', 'number'),
  field('shortRangeInches', 'Short range', 'inches'),
  field('longRangeInches', 'Long range', 'inches'),
  field('firesInCloseCombat', 'Fires in close combat', 'switch'),
  field('scrapModifier', 'Scrap modifier', 'modifier'),
  field('blastInches', 'Blast', 'inches'),
  field('priceCents', 'Price', 'cents'),
  field('gearCards', 'Gear cards', 'number'),
  effectsField('weapons'),
];

const UNUSED_WEAPON_FIELDS: Record<string, string[]> = {
  firearm: ['scrapModifier', 'blastInches'],
  melee: ['shots', 'shortRangeInches', 'longRangeInches', 'firesInCloseCombat', 'blastInches'],
  thrown: ['dice', 'shortRangeInches', 'firesInCloseCombat', 'scrapModifier'],
};

export const CHARACTER_TYPE_FIELDS: readonly Field[] = [
  NAME,
  choice('allegiance', 'Side', ALLEGIANCE_NAMES),
  ...STATS.map((stat) => field(`stats.${stat}`, STAT_NAMES[stat], 'die')),
  field('moveInches', 'Move', 'inches'),
  { ...field('priceCents', 'Price', 'cents'), blank: 'By the formula' },
  field('traits', 'Traits', 'traits'),
  field('weapons', 'Weapons', 'weapons'),
];

export const TRAIT_FIELDS: readonly Field[] = [
  NAME,
  field('pricePerLevelCents', 'Price per level', 'cents'),
  TEXT,
  effectsField('traits'),
];

export const SPECIAL_CARD_FIELDS: readonly Field[] = [
  NAME,
  field('copies', 'Copies', 'number'),
  TEXT,
  effectsField('specialCards'),
  { ...field('decks', 'Decks', 'choices'), options: ALLEGIANCE_NAMES },
  field('lawmenOnly', 'Only on a Lawman', 'switch'),
];

function isPlayedOnFigure(card: Entry): boolean {
  return effectsOf(card as SpecialCard).some(({ who }) => who.kind === 'chosen');
}

/** The fields that matter to this entry, given its kind or effect. */
export function fieldsOf(rules: RuleSet, list: ListName, entry: Entry): readonly Field[] {
  switch (list) {
    case 'characterTypes':
      return CHARACTER_TYPE_FIELDS;
    case 'weapons':
      return WEAPON_FIELDS.filter(
        ({ path }) => !UNUSED_WEAPON_FIELDS[String(valueAt(entry, 'kind'))]?.includes(path),
      );
    case 'traits':
      return TRAIT_FIELDS;
    case 'specialCards':
      return SPECIAL_CARD_FIELDS.filter(({ path }) => path !== 'lawmenOnly' || isPlayedOnFigure(entry));
    case 'injuries':
      return [
        NAME,
        choice('stat', 'Stat', STAT_NAMES),
        field('amount', 'Modifier', 'modifier'),
        field('battlesToHeal', 'Battles to heal (0: never)', 'number'),
        field('doctorCents', 'Doctor’s fee (0: no cure)', 'cents'),
        field('laidUp', 'Misses battles until healed', 'switch'),
        effectsField(list),
      ];
    case 'loot':
      return [NAME, field('cents', 'Worth', 'cents')];
    case 'advances':
      return [NAME, ...advanceFields(rules, entry)];
  }
}

const KINDS_BY_KEY_ENDING = { Inches: 'inches', Cents: 'cents', Modifier: 'modifier', Die: 'die' } as const;

/** Read from the setting's own value and key, so that a new setting needs no line here. */
export function settingField(
  { scope, key }: SettingPlace,
  { name, value }: { name: string; value: unknown },
): Field {
  const schemas: Record<string, z.ZodObject> = rulebookSchema.shape[scope].shape;
  const schema: unknown = schemas[key]?.shape.value;
  if (schema instanceof z.ZodEnum) {
    return choice(
      'value',
      name,
      Object.fromEntries(schema.options.map((option) => [option, String(option)])),
    );
  }
  if (typeof value === 'boolean') return field('value', name, 'switch');
  if (typeof value === 'string') return field('value', name, 'text');
  if (Array.isArray(value)) return field('value', name, 'dice');
  const [, kind] = Object.entries(KINDS_BY_KEY_ENDING).find(([ending]) => key.endsWith(ending)) ?? [];
  return field('value', name, kind ?? 'number');
}

/** A value as the reference shows it, and as it can be typed. */
export function showValue(shown: Field, value: unknown, units: Units = 'inches'): string {
  if (value === null || value === undefined) return shown.blank ?? 'None';
  if (Array.isArray(value)) {
    if (shown.owner) return effectSentences(value as Effect[], shown.owner, units) || 'None';
    return (
      value.map((item) => showValue(shown, item, units)).join(shown.kind === 'dice' ? ' ' : ', ') || 'None'
    );
  }
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (typeof value !== 'number') return shown.options?.[String(value)] ?? String(value);
  if (shown.kind === 'inches') return units === 'inches' ? `${value}″` : formatLimit(value, units);
  if (shown.kind === 'cents') return formatCents(value);
  if (shown.kind === 'modifier') return signed(value);
  return shown.kind === 'die' || shown.kind === 'dice' ? `D${value}` : String(value);
}
