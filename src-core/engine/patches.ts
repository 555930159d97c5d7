import { applyPatches, type Patch, produce } from 'immer';

/** A saved history that does not belong to its state: the file was edited or damaged. */
export class DamagedHistory extends Error {
  constructor() {
    super('The saved history of this game is damaged.');
  }
}

function holds(parent: unknown, key: string | number): parent is Record<string | number, unknown> {
  return typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key);
}

/** Immer alone would take a place far past a list's end, and then walk every gap before it. */
function fits(state: unknown, { op, path }: Patch): boolean {
  const key = path.at(-1);
  const parent = path
    .slice(0, -1)
    .reduce<unknown>((outer, step) => (holds(outer, step) ? outer[step] : null), state);
  if (!Array.isArray(parent))
    return typeof parent === 'object' && parent !== null && key !== undefined && key !== '__proto__';
  return typeof key === 'number' && (Object.hasOwn(parent, key) || (op === 'add' && key === parent.length));
}

export function applyFittingPatches<State extends object>(state: State, patches: readonly Patch[]): State {
  return produce(state, (draft) => {
    for (const patch of patches) {
      if (!fits(draft, patch)) throw new DamagedHistory();
      applyPatches(draft, [patch]);
    }
  });
}
