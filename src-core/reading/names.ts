import { z } from 'zod';

export const MAX_NAME_LENGTH = 200;
export const nameSchema = z.string().min(1).max(MAX_NAME_LENGTH);

export const NAME_RULE = `A name has 1 to ${MAX_NAME_LENGTH} characters.`;

/** "Thug", from "Thug 2". */
export function unnumbered(name: string): string {
  return name.replace(/ \d{1,3}$/, '');
}

/** Two Thugs become "Thug" and "Thug 2", so that lists and the log can tell them apart. */
export function distinctName(others: readonly { name: string }[], name: string): string {
  const taken = new Set(others.map((other) => other.name));
  const stem = unnumbered(name).slice(0, MAX_NAME_LENGTH - 5);
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) candidate = `${stem} ${number}`;
  return candidate;
}

/** Finds a rules entry whatever the letter case, spacing or punctuation of its name. */
export function findNamed<Entry extends { name: string }>(
  entries: readonly Entry[],
  name: string,
): Entry | undefined {
  // `find` is ten times slower on a frozen list, as the rules' are.
  for (const entry of entries) if (entry.name === name) return entry;
  const key = nameKey(name);
  return key === '' ? undefined : entries.find((entry) => nameKey(entry.name) === key);
}

export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[\s\p{P}]/gu, '');
}

/** Pairs each entry with itself in another edition of its list: by id, or else by name. */
export function pairUp<Entry extends { id?: string; name: string }>(
  entries: readonly Entry[],
  others: readonly Entry[],
): Map<Entry, Entry> {
  const pairs = new Map<Entry, Entry>();
  const unpaired = new Set(others);
  const finders = [
    ({ id }: Entry) => others.find((other) => id !== undefined && other.id === id),
    ({ name }: Entry) => findNamed([...unpaired], name),
  ];
  for (const find of finders) {
    for (const entry of entries) {
      const other = pairs.has(entry) ? undefined : find(entry);
      if (other && unpaired.delete(other)) pairs.set(entry, other);
    }
  }
  return pairs;
}
