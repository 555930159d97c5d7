import type { z } from 'zod';
import { fieldName } from '../reading/parse-file';
import { limits } from '../reading/limits';
import type { Weapon } from '../games/skedaddle/state/rule-set';
import { nameKey } from '../reading/names';
import { type Field, fieldsOf, settingField, showValue, valueAt } from './fields';
import { mentioned, mentionsIn } from './references';
import {
  entriesOf,
  LIST_WORDS,
  type ListName,
  LISTS,
  type Rulebook,
  rulebookSchema,
  type Scope,
  settingsOf,
} from './rulebook';

const TYPE_WORDS: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
};

/** What a schema wanted of a field, in the field's own units: "must be at most 100″". */
export function demand(issue: z.core.$ZodIssue, field: Field): string {
  if (issue.code === 'invalid_type') return `must be ${TYPE_WORDS[issue.expected] ?? 'text'}`;
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return 'is not one of its choices';
  const limit = Number(issue.code === 'too_small' ? issue.minimum : issue.maximum);
  if (issue.origin === 'string' || issue.origin === 'array') {
    const unit = issue.origin === 'string' ? 'characters' : 'entries';
    return issue.code === 'too_small' ? 'cannot be empty' : `can have at most ${limit} ${unit}`;
  }
  const least = issue.inclusive ? 'at least' : 'more than';
  return `must be ${issue.code === 'too_small' ? least : 'at most'} ${showValue(field, limit)}`;
}

function explain(book: Rulebook, issue: z.core.$ZodIssue): string {
  const [part, place, ...rest] = issue.path;
  if (typeof place === 'string') {
    const setting = settingsOf(book, part as Scope)[place] ?? { name: place, value: null };
    return `${setting.name} ${demand(issue, settingField({ scope: part as Scope, key: place }, setting))}.`;
  }
  const list = part as ListName;
  const entry = typeof place === 'number' ? entriesOf(book, list)[place] : undefined;
  if (!entry) {
    const limit =
      issue.code === 'too_small' ? `at least ${issue.minimum}` : `at most ${valueAt(issue, 'maximum')}`;
    return `${LIST_WORDS[list].title}: the list must hold ${limit}.`;
  }
  if (rest[0] === 'effects') return `${entry.name}, field ${fieldName(rest)}: ${issue.message}`;
  const path = rest.filter((key) => typeof key === 'string').join('.');
  const field = fieldsOf(book, list, entry).find((known) => known.path === path) ?? {
    path,
    label: path,
    kind: 'number',
  };
  return `${path === 'name' ? '' : `${entry.name}: `}${field.label} ${demand(issue, field)}.`;
}

export function whyNotUsable({
  name,
  kind,
  shots,
  shortRangeInches,
  longRangeInches,
}: Weapon): string | null {
  if (kind === 'melee') return null;
  if (shots === 0) return `${name}: Shots must be at least 1.`;
  return kind === 'firearm' && shortRangeInches > longRangeInches
    ? `${name}: Short range (${shortRangeInches}″) cannot be more than Long range (${longRangeInches}″).`
    : null;
}

/** Names are matched whatever their case or punctuation, so a second alike could never be reached. */
function whyNotDistinct(book: Rulebook, list: ListName): string | null {
  const { title, one } = LIST_WORDS[list];
  const entries = entriesOf(book, list);
  if (entries.length > limits.ruleListEntries)
    return `${title}: the list must hold at most ${limits.ruleListEntries}.`;
  const names = new Set<string>();
  const ids = new Set<string | undefined>();
  for (const { id, name } of entries) {
    const key = nameKey(name) || name;
    if (names.has(key)) return `Another ${one} is already called “${name}”.`;
    if (id !== undefined && ids.has(id)) return `${name} has the id “${id}” of another ${one}.`;
    names.add(key);
    ids.add(id);
  }
  return null;
}

/** The first reason that these rules cannot be played, or null. */
export function whyNotPlayable(book: Rulebook): string | null {
  const issue = rulebookSchema.safeParse(book).error?.issues[0];
  if (issue) return explain(book, issue);
  const { name, value: ladder } = book.settings.dieLadder;
  if (ladder.some((sides, rung) => sides <= (ladder[rung - 1] ?? 0))) {
    return `${name} must climb from the smallest die to the largest.`;
  }
  const flaw = [...LISTS.map((list) => whyNotDistinct(book, list)), ...book.weapons.map(whyNotUsable)].find(
    Boolean,
  );
  if (flaw) return flaw;
  const loose = mentionsIn(book).find((mention) => !mentioned(book, mention));
  return loose
    ? `${loose.by} needs the ${LIST_WORDS[loose.list].one} “${loose.written}”, which these rules would not have.`
    : null;
}
