import { z } from 'zod';
import { markChanges } from '../rulebook/changes';
import { whyNotPlayable } from '../rulebook/problems';
import { effectsSchema } from '../games/skedaddle/state/effect-faults';
import { valueAt } from '../rulebook/fields';
import {
  defaultRulebook,
  EFFECT_LISTS,
  EFFECT_OWNERS,
  LIST_WORDS,
  type Rulebook,
  rulebookSchema,
  SCOPES,
  settingsOf,
} from '../rulebook/rulebook';
import { nameSchema } from '../reading/names';
import { checkSize, limits } from '../reading/limits';
import { FileError, parseFile } from '../reading/parse-file';
import { parseJson } from '../reading/parse-json';
import { migrate, stamp, type StoredFormat } from './versions';

export const rulePackFormat: StoredFormat = { name: 'sidewinder-rule-pack', migrations: [] };

/** A pack holds only the values of settings: their names and explanations are the app's. */
const valuesSchema = z.record(z.string(), z.unknown());
const packSchema = rulebookSchema.extend({
  name: nameSchema,
  settings: valuesSchema,
  campaignSettings: valuesSchema,
});

export interface RulePack {
  name: string;
  book: Rulebook;
  /** What the file held that was left out. */
  notes: string[];
}

export function rulePackText(name: string, book: Rulebook): string {
  const values = SCOPES.map((scope) => [
    scope,
    Object.fromEntries(Object.entries(settingsOf(book, scope)).map(([key, { value }]) => [key, value])),
  ]);
  return `${JSON.stringify({ ...stamp(rulePackFormat), name, ...book, ...Object.fromEntries(values) }, null, 2)}\n`;
}

/** Before the rest, so that a fault is reported under the card's name, where its place in a list would mean little. */
function checkEffects(fileName: string, pack: unknown): void {
  const entriesSchema = z.array(z.looseObject({ name: nameSchema }));
  for (const list of EFFECT_LISTS) {
    const schema = z.object({ effects: effectsSchema(EFFECT_OWNERS[list]) });
    for (const entry of entriesSchema.safeParse(valueAt(pack as object, list)).data ?? [])
      parseFile(`${fileName}, ${LIST_WORDS[list].one} “${entry.name}”`, schema, entry);
  }
}

/** A setting that the pack lacks, being older than it, takes its default. */
export function readRulePack(fileName: string, text: string): RulePack {
  checkSize(fileName, text.length, limits.rulePackBytes);
  const content = parseJson(fileName, text);
  if (!z.object({ format: z.literal(rulePackFormat.name) }).safeParse(content).success) {
    throw new FileError(`${fileName} is not a rule pack. Rule packs come from Export on the Rules screen.`);
  }
  const current = migrate(fileName, rulePackFormat, content);
  checkEffects(fileName, current);
  const { name, ...pack } = parseFile(fileName, packSchema, current);
  const { settings, campaignSettings } = defaultRulebook();
  const book = { ...pack, settings, campaignSettings };
  const notes: string[] = [];
  for (const scope of SCOPES) {
    const known = new Map(Object.entries(settingsOf(book, scope)));
    for (const [key, value] of Object.entries(pack[scope])) {
      const setting = known.get(key);
      if (setting) setting.value = value;
      else notes.push(`This Sidewinder has no setting “${key}”, so it is left out.`);
    }
  }
  const problem = whyNotPlayable(book);
  if (problem) throw new FileError(`${fileName}: ${problem}`);
  markChanges(book);
  return { name, book, notes };
}
