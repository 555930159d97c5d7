import type { Question } from '../../../../src-core/engine/questions';
import type { Position } from '../../../../src-core/games/skedaddle/computer/opponent';
import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
import type { Table } from '../../../../src-core/table/table';

/** Sent only when they change, since the rules' caches are keyed on them. */
export interface Kept {
  terrain: Table['terrain'];
  rules: Battle['rules'];
}

export interface ToWorker extends Omit<Position, 'view'> {
  view: Omit<Battle, 'rules' | 'table'> & { table: Omit<Table, 'terrain'> };
  changed: Partial<Kept>;
  question?: Question;
}

export type FromWorker = { result: unknown } | { failure: string };
