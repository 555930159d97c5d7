import { z } from 'zod';
import { byType } from '../engine/command-schema';
import { type Referee, Refusal } from '../engine/game';
import { newId } from '../engine/ids';
import { defaultsFor, markChanges } from '../rulebook/changes';
import { blankEntry, dropMissingGear, editEntry, missingFrom } from '../rulebook/editing';
import { fieldsOf, settingField, showValue } from '../rulebook/fields';
import { whyNotPlayable } from '../rulebook/problems';
import {
  followRenames,
  type Mention,
  mentionsByAdvances,
  mentionsByCharacters,
  mentionsByEffects,
  mentionsIn,
} from '../rulebook/references';
import {
  BATTLE_LISTS,
  CAMPAIGN_LISTS,
  defaultRulebook,
  entriesOf,
  type Entry,
  LIST_WORDS,
  LISTS,
  type Rulebook,
  rulebookOf,
  rulebookSchema,
  SCOPES,
  settingsOf,
} from '../rulebook/rulebook';
import { distinctName, findNamed, pairUp } from '../reading/names';
import { mentionsByScenario } from '../rulebook/scenario-needs';
import type { Campaign } from './campaign-state';

const entryCommandSchema = z.lazy(() =>
  byType(
    { edit: { path: z.string(), value: z.unknown() }, duplicate: {}, delete: {}, reset: {} },
    { area: z.literal('rules'), list: z.enum(LISTS), index: z.int() },
  ),
);

type EntryCommand = z.infer<typeof entryCommandSchema>;

export const rulesCommandSchema = z.lazy(() =>
  z.union([
    entryCommandSchema,
    byType(
      {
        add: { list: z.enum(LISTS) },
        /** Brings back a default that was deleted. */
        restore: { list: z.enum(LISTS), name: z.string() },
        set: { scope: z.enum(SCOPES), key: z.string(), value: z.unknown() },
        /** Puts a whole set of rules in force. `source` names it for Undo. */
        adopt: { book: rulebookSchema, source: z.string() },
      },
      { area: z.literal('rules') },
    ),
  ]),
);

export type RulesCommand = z.infer<typeof rulesCommandSchema>;

/** Holds the seed, so that a rule pack from another campaign cannot mistake its entry for this one. */
function newEntryId(campaign: Campaign): string {
  return newId(campaign, `own-${campaign.chance.seed}`);
}

function applyToEntry(campaign: Campaign, book: Rulebook, command: EntryCommand): string {
  const { list, index } = command;
  const entries = entriesOf(book, list);
  const entry = entries[index];
  if (!entry) throw new Refusal(`That ${LIST_WORDS[list].one} is no longer in the rules.`);
  const { name } = entry;
  switch (command.type) {
    case 'edit': {
      const field = fieldsOf(book, list, entry).find(({ path }) => path === command.path);
      if (!field) throw new Refusal(`${name} has no such field.`);
      editEntry(book, list, entry, field.path, command.value);
      if (field.path === 'name') return `${name} is renamed ${entry.name}`;
      if (field.kind === 'effects') return `${name}: its effects are changed`;
      return `${name}: ${field.label} ${field.kind === 'paragraph' ? 'is rewritten' : showValue(field, command.value)}`;
    }
    case 'duplicate': {
      const copy: Entry = { ...entry, name: distinctName(entries, `${name} copy`) };
      copy.id &&= newEntryId(campaign);
      entries.splice(index + 1, 0, copy);
      return `${name} is duplicated`;
    }
    case 'delete':
      entries.splice(index, 1);
      dropMissingGear(book);
      return `${name} is deleted`;
    case 'reset': {
      const original = pairUp(entries, entriesOf(defaultsFor(book), list)).get(entry);
      if (!original) throw new Refusal(`${name} is your own, so it has no default.`);
      entries[index] = { ...original, ...(entry.id && { id: entry.id }) };
      return `${name} is reset`;
    }
  }
}

/** Changes the copy, and says what was done. */
function applyToBook(
  campaign: Campaign,
  book: Rulebook,
  command: Exclude<RulesCommand, { type: 'adopt' }>,
): string {
  switch (command.type) {
    case 'add': {
      const entries = entriesOf(book, command.list);
      const name = distinctName(entries, `New ${LIST_WORDS[command.list].one}`);
      entries.push(blankEntry(book, command.list, name, newEntryId(campaign)));
      return `${name} is added`;
    }
    case 'restore': {
      const original = findNamed(missingFrom(book, defaultsFor(book), command.list), command.name);
      if (!original) throw new Refusal(`${command.name} is not a deleted default.`);
      const place = entriesOf(defaultRulebook(), command.list).findIndex(
        ({ name }) => name === original.name,
      );
      entriesOf(book, command.list).splice(place, 0, original);
      return `${original.name} is restored`;
    }
    case 'set': {
      const setting = settingsOf(book, command.scope)[command.key];
      if (!setting) throw new Refusal('The rules have no such setting.');
      const field = settingField(command, setting);
      setting.value = command.value;
      return `${setting.name}: ${showValue(field, command.value)}`;
    }
    default:
      return applyToEntry(campaign, book, command);
  }
}

/** Battles are not among these: each has its own copy of the rules and of its characters. */
function mentionsOutsideRules({ warbands, chronicle, scenarios }: Campaign): Mention[] {
  const unsettled = chronicle.aftermaths.filter(({ status }) => status !== 'settled');
  return [
    ...mentionsByCharacters(warbands.flatMap(({ members }) => members)),
    ...scenarios.flatMap(mentionsByScenario),
    ...mentionsByCharacters(unsettled.flatMap(({ fighters }) => fighters.map(({ sheet }) => sheet))),
    ...mentionsByAdvances(Object.values(chronicle.careers).flatMap(({ advances }) => advances)),
    ...mentionsByEffects(Object.values(chronicle.careers).flatMap(({ injuries }) => injuries)),
  ];
}

/** Writes only the entries that differ, so that a step's patches stay small. */
function overwrite(target: object, source: object): void {
  if (Array.isArray(target) && Array.isArray(source) && target.length > source.length)
    target.splice(source.length);
  for (const [key, value] of Object.entries(source)) {
    if (JSON.stringify(Reflect.get(target, key)) !== JSON.stringify(value)) Reflect.set(target, key, value);
  }
}

export function applyRulesCommand(campaign: Campaign, command: RulesCommand, referee: Referee): void {
  const before = rulebookOf(campaign);
  const edited = command.type === 'adopt' ? command.book : rulebookOf(campaign);
  const label =
    command.type === 'adopt'
      ? `The rules come from ${command.source}`
      : applyToBook(campaign, edited, command);
  if (command.type === 'edit' || command.type === 'reset') followRenames(mentionsIn(edited), before, edited);
  const problem = whyNotPlayable(edited);
  if (problem) referee.refuse(problem);

  const book = rulebookSchema.parse(edited);
  markChanges(book);
  followRenames(mentionsOutsideRules(campaign), before, book);
  overwrite(campaign.rules.settings, book.settings);
  overwrite(campaign.chronicle.rules.settings, book.campaignSettings);
  for (const list of BATTLE_LISTS) overwrite(campaign.rules[list], book[list]);
  for (const list of CAMPAIGN_LISTS) overwrite(campaign.chronicle.rules[list], book[list]);
  referee.label(label);
}
