import type { Patch } from 'immer';
import { type ListMatch, listMatches } from './list-matches';
import { isBranch } from './patches';

type Path = Patch['path'];
type Change = [redo: Patch, undo: Patch];

function replaced(path: Path, before: unknown, after: unknown): Change {
  return [
    { op: 'replace', path, value: after },
    { op: 'replace', path, value: before },
  ];
}

function added(path: Path, value: unknown): Change {
  return [
    { op: 'add', path, value },
    { op: 'remove', path },
  ];
}

function removed(path: Path, value: unknown): Change {
  return added(path, value).reverse() as Change;
}

function idOf(item: unknown): unknown {
  return isBranch(item) ? item.id : undefined;
}

/** An item is known by its id, or else by all that it holds. A wrong match costs bytes, and nothing else. */
function keyOf(item: unknown): unknown {
  return isBranch(item) ? (item.id ?? JSON.stringify(item)) : item;
}

function listChanges(path: Path, before: unknown[], after: unknown[]): Change[] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [old, fresh] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
  const isOneForOne = old.length === 1 && fresh.length === 1;
  const matches = isOneForOne ? [] : listMatches(old.map(keyOf), fresh.map(keyOf));

  const changes: Change[][] = [];
  let [from, to] = [0, 0];
  const here = (): Path => [...path, head + to];
  const pairOff = (): void => {
    const [was, is] = [old[from], fresh[to]];
    if (was !== is)
      changes.push(idOf(was) === idOf(is) ? changesAt(here(), was, is) : [replaced(here(), was, is)]);
    from++;
    to++;
  };
  for (const [nextFrom, nextTo] of [...matches, [old.length, fresh.length] as ListMatch]) {
    while (from < nextFrom && to < nextTo) pairOff();
    for (; from < nextFrom; from++) changes.push([removed(here(), old[from])]);
    for (; to < nextTo; to++) changes.push([added(here(), fresh[to])]);
    if (from < old.length) pairOff();
  }
  return changes.flat();
}

function fieldChanges(path: Path, before: Record<string, unknown>, after: Record<string, unknown>): Change[] {
  const changes: Change[][] = [];
  for (const key of Object.keys(after)) {
    if (!Object.hasOwn(before, key)) changes.push([added([...path, key], after[key])]);
    else if (before[key] !== after[key]) changes.push(changesAt([...path, key], before[key], after[key]));
  }
  for (const key of Object.keys(before)) {
    if (!Object.hasOwn(after, key)) changes.push([removed([...path, key], before[key])]);
  }
  return changes.flat();
}

function changesAt(path: Path, before: unknown, after: unknown): Change[] {
  const whole = [replaced(path, before, after)];
  if (!isBranch(before) || !isBranch(after) || Array.isArray(before) !== Array.isArray(after)) return whole;
  const changes =
    Array.isArray(before) && Array.isArray(after)
      ? listChanges(path, before, after)
      : fieldChanges(path, before, after);
  // A shuffled pile or a moved point is shorter written whole. Only what is flat is cheap to weigh.
  const mayBeShorter =
    changes.length > 1 && ![before, after].some((one) => Object.values(one).some(isBranch));
  return mayBeShorter && JSON.stringify(whole).length < JSON.stringify(changes).length ? whole : changes;
}

/**
 * The patches from one state to another and back, the size of what differs however a rule made the change.
 * Immer's own would hold the whole of a list that was filtered, and every item after one that was spliced out.
 */
export function difference(before: object, after: object): { redo: Patch[]; undo: Patch[] } {
  const changes = fieldChanges([], before as Record<string, unknown>, after as Record<string, unknown>);
  return { redo: changes.map(([redo]) => redo), undo: changes.map(([, undo]) => undo).reverse() };
}
