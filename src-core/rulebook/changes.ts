import { type Field, fieldsOf, fieldValue, settingField, showValue } from './fields';
import { followRenames, mentionsIn } from './references';
import {
  defaultRulebook,
  entriesOf,
  type Entry,
  LIST_WORDS,
  type ListName,
  LISTS,
  type Rulebook,
  SCOPES,
  settingsOf,
} from './rulebook';
import { pairUp } from '../reading/names';

export interface Difference {
  field: Field;
  before: string;
  after: string;
}

function differencesIn(fields: readonly Field[], before: object, after: object): Difference[] {
  return fields
    .map((field) => ({
      field,
      before: showValue(field, fieldValue(before, field)),
      after: showValue(field, fieldValue(after, field)),
    }))
    .filter((difference) => difference.before !== difference.after);
}

export function differences(book: Rulebook, list: ListName, before: Entry, after: Entry): Difference[] {
  return differencesIn(fieldsOf(book, list, after), before, after);
}

/** The defaults, naming each other as these rules do: a Sheriff whose Sixgun was renamed is still unchanged. */
export function defaultsFor(book: Rulebook): Rulebook {
  const defaults = defaultRulebook();
  followRenames(mentionsIn(defaults), defaults, book);
  return defaults;
}

/** Marks as yours exactly what differs from the defaults, so that no edit or file can pass for published. */
export function markChanges(book: Rulebook): void {
  const defaults = defaultsFor(book);
  for (const list of LISTS) {
    const originals = pairUp(entriesOf(book, list), entriesOf(defaults, list));
    for (const entry of entriesOf(book, list)) {
      const original = originals.get(entry);
      const changed = original ? differences(book, list, original, entry).map(({ field }) => field.path) : [];
      entry.mark = original && changed.length === 0 ? original.mark : 'yours';
      entry.publishedFields &&= (original?.publishedFields ?? []).filter((path) => !changed.includes(path));
    }
  }
  for (const scope of SCOPES) {
    for (const [key, setting] of Object.entries(settingsOf(book, scope))) {
      const original = settingsOf(defaults, scope)[key];
      setting.mark = original && String(original.value) === String(setting.value) ? original.mark : 'yours';
    }
  }
}

export interface Change {
  kind: 'added' | 'changed' | 'removed';
  group: string;
  name: string;
  differences: Difference[];
}

function listChanges(before: Rulebook, after: Rulebook, list: ListName): Change[] {
  const group = LIST_WORDS[list].title;
  const earlier = pairUp(entriesOf(after, list), entriesOf(before, list));
  const kept = new Set(earlier.values());
  const present = entriesOf(after, list).flatMap((entry): Change[] => {
    const old = earlier.get(entry);
    const found = differences(after, list, old ?? ({ name: entry.name } as Entry), entry);
    return old && found.length === 0
      ? []
      : [{ kind: old ? 'changed' : 'added', group, name: entry.name, differences: found }];
  });
  const removed = entriesOf(before, list).filter((entry) => !kept.has(entry));
  return [
    ...present,
    ...removed.map(({ name }): Change => ({ kind: 'removed', group, name, differences: [] })),
  ];
}

export function changesBetween(before: Rulebook, after: Rulebook): Change[] {
  const settingChanges = SCOPES.flatMap((scope) =>
    Object.entries(settingsOf(after, scope)).flatMap(([key, setting]): Change[] => {
      const found = differencesIn(
        [settingField({ scope, key }, setting)],
        settingsOf(before, scope)[key] ?? {},
        setting,
      );
      return found.length === 0
        ? []
        : [{ kind: 'changed', group: 'Settings', name: setting.name, differences: found }];
    }),
  );
  return [...LISTS.flatMap((list) => listChanges(before, after, list)), ...settingChanges];
}
