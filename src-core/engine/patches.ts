import { freeze, type Patch } from 'immer';

/** A saved history that does not belong to its state: the file was edited or damaged. */
export class DamagedHistory extends Error {
  constructor() {
    super('The saved history of this game is damaged.');
  }
}

/** An object or a list. */
type Branch = Record<string | number, unknown>;

export function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

function applyAt(parent: Branch, key: string | number | undefined, { op, value }: Patch): void {
  if (key === undefined || key === '__proto__') throw new DamagedHistory();
  if (Array.isArray(parent)) {
    const isPlace = Object.hasOwn(parent, key) || (op === 'add' && key === parent.length);
    if (typeof key !== 'number' || !isPlace) throw new DamagedHistory();
    parent.splice(key, op === 'add' ? 0 : 1, ...(op === 'remove' ? [] : [value]));
  } else if (op === 'remove') Reflect.deleteProperty(parent, key);
  else parent[key] = value;
}

/**
 * Copies only what the patches touch. Immer's own would take a place far past a list's end, and makes a draft of
 * every item that an insertion shifts.
 */
export function applyFittingPatches<State extends object>(state: State, patches: readonly Patch[]): State {
  if (patches.length === 0) return state;
  const copies = new Set<unknown>();
  const writable = (value: unknown): Branch => {
    if (!isBranch(value)) throw new DamagedHistory();
    if (copies.has(value)) return value;
    const copy = (Array.isArray(value) ? [...value] : { ...value }) as Branch;
    copies.add(copy);
    return copy;
  };
  const next = writable(state);
  for (const patch of patches) {
    let parent = next;
    for (const key of patch.path.slice(0, -1)) {
      if (key === '__proto__' || !Object.hasOwn(parent, key)) throw new DamagedHistory();
      parent = parent[key] = writable(parent[key]);
    }
    applyAt(parent, patch.path.at(-1), patch);
  }
  return freeze(next as State, true);
}
