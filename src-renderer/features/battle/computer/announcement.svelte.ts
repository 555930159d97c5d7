import type { Phrase } from '../../../../src-core/geometry/phrase';
import type { TableMarks } from '../../battle-table/marks';

/** What the computer means to do, as the whole table may know it. */
export interface Announcement {
  sentence: Phrase;
  marks: Partial<TableMarks>;
}

/** It is kept apart from the computer's code, because the table display follows it too. */
export const announced = new (class {
  now = $state.raw<Announcement | null>(null);
})();
