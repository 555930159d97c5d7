/** The counter is in the state, so that undo and redo give the same ids again. */
export function newId(state: { nextId: number }, kind: string): string {
  return `${kind}-${++state.nextId}`;
}
