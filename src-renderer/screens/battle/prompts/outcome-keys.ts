import type { TableOutcome } from '../../../../src-core/games/skedaddle/flow/table-outcomes';

/**
 * Function keys, from the one after Help. Every letter already does something, so a letter pressed late would make a
 * figure act, and one pressed early would kill.
 */
const KEY_NUMBERS: Record<TableOutcome['kind'], number | null> = {
  miss: 2,
  hit: null,
  dodged: 3,
  wounded: 4,
  shocked: 5,
  killed: 6,
};
const KINDS_OF_HARM = 4;

export const OUTCOME_KEYS = /^F([2-9]|10)$/;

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
