import { expect, it } from 'vitest';
import type { HistoryEntry } from '../../../../src-core/engine/history';
import { logRows } from '../../../../src-renderer/features/play/log-rows';

const entries = [
  ['deploy'],
  ['Turn 1', 'ace'],
  ['shot', 'wound'],
  ['snake', 'Turn 2', 'king'],
  [],
  ['move'],
].map((texts): HistoryEntry => {
  const events = texts.map(
    (text) => ({ type: text.startsWith('Turn') ? 'milestone' : 'told', text }) as const,
  );
  return { label: 'silent', events, undo: [], redo: [] };
});

const read = (from: number, to: number) =>
  logRows(entries, from, to).map(({ entry, events }) => events.map(({ text }) => text).join() || entry.label);

it('puts each turn’s heading over its own steps, newest first', () => {
  expect(read(0, 6).join(' / ')).toBe(
    'Turn 2 / move / silent / king / Turn 1 / snake / shot,wound / ace / deploy',
  );
});

it('heads a turn that began before the steps on show, and none that has been undone', () => {
  expect(read(5, 6)).toEqual(['Turn 2', 'move']);
  expect(read(2, 3)).toEqual(['Turn 1', 'shot,wound']);
});
