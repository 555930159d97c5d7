import type { TableOutcome } from '../../../../src-core/games/skedaddle/flow/table-outcomes';

/** Every letter already does something, so a letter pressed late would make a figure act, and one pressed early would kill. */
const KEY_NUMBERS: Record<TableOutcome['kind'], number | null> = {
  miss: 1,
  hit: null,
  dodged: 2,
  wounded: 3,
  shocked: 4,
  killed: 5,
};
const KINDS_OF_HARM = 4;

export const OUTCOME_KEYS = /^F[1-9]$/;

/** An outcome keeps its key whichever others are offered. The second of a kind takes Shift, and a third has none. */
export function keyForOutcome(outcome: TableOutcome, offered: readonly TableOutcome[]): string | null {
  const number = KEY_NUMBERS[outcome.kind];
  const alike = offered.filter(
    ({ kind, backfires }) => kind === outcome.kind && backfires === outcome.backfires,
  );
  const prefix = ['', 'Shift+'][alike.indexOf(outcome)];
  if (number === null || prefix === undefined) return null;
  return `${prefix}F${number + (outcome.backfires ? KINDS_OF_HARM : 0)}`;
}
