import { z } from 'zod';
import { type ChronicleRules, chronicleRulesSchema, loadChronicleRules } from './chronicle-rules';
import { loadHouseRules } from '../games/skedaddle/rules/house-rules';
import { type RuleSet, ruleSetSchema, settingsSchema } from '../games/skedaddle/state/rule-set';
import type { Mark } from '../reading/rules-data';

const { settings: campaignSettings, ...campaignTables } = chronicleRulesSchema.shape;

/** All that an owner can edit: the rules of battle and the campaign's tables, side by side. */
export const rulebookSchema = z.object({
  ...ruleSetSchema.shape,
  settings: settingsSchema,
  campaignSettings,
  ...campaignTables,
});

export type Rulebook = z.infer<typeof rulebookSchema>;

export const BATTLE_LISTS = ['characterTypes', 'weapons', 'traits', 'specialCards'] as const;
export const CAMPAIGN_LISTS = ['injuries', 'loot', 'advances'] as const;
export const LISTS = [...BATTLE_LISTS, ...CAMPAIGN_LISTS] as const;
export type ListName = (typeof LISTS)[number];

export const LIST_WORDS: Record<ListName, { title: string; one: string }> = {
  characterTypes: { title: 'Character types', one: 'character type' },
  weapons: { title: 'Weapons', one: 'weapon' },
  traits: { title: 'Traits', one: 'trait' },
  specialCards: { title: 'Special cards', one: 'special card' },
  injuries: { title: 'Injuries', one: 'injury' },
  loot: { title: 'Loot', one: 'find' },
  advances: { title: 'Advances', one: 'advance' },
};

/** The lists whose entries have effects, and who holds each. */
export const EFFECT_OWNERS = {
  weapons: 'figure',
  traits: 'figure',
  specialCards: 'card',
  injuries: 'figure',
} as const;
export type EffectList = keyof typeof EFFECT_OWNERS;
export const EFFECT_LISTS = Object.keys(EFFECT_OWNERS) as EffectList[];

export const SCOPES = ['settings', 'campaignSettings'] as const;
export type Scope = (typeof SCOPES)[number];

/** What the entries of every list share. The rows of a campaign table have no id. */
export interface Entry {
  id?: string;
  name: string;
  mark: Mark;
  publishedFields?: string[];
}

export interface Setting {
  name: string;
  text: string;
  mark: Mark;
  group?: string;
  value: unknown;
}

export interface EntryPlace {
  list: ListName;
  index: number;
}

export interface SettingPlace {
  scope: Scope;
  key: string;
}

export function entriesOf(book: Rulebook, list: ListName): Entry[] {
  return book[list];
}

export function settingsOf(book: Rulebook, scope: Scope): Record<string, Setting> {
  return book[scope];
}

/** A copy of a campaign's rules that is free to change. */
export function rulebookOf({
  rules,
  chronicle,
}: {
  rules: RuleSet;
  chronicle: { rules: ChronicleRules };
}): Rulebook {
  return rulebookSchema.parse({ ...chronicle.rules, campaignSettings: chronicle.rules.settings, ...rules });
}

export function defaultRulebook(): Rulebook {
  const tables = loadChronicleRules();
  return { ...tables, campaignSettings: tables.settings, ...loadHouseRules() };
}
