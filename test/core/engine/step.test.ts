import { describe, expect, it } from 'vitest';
import { advance, beginTimeline, redo, seek, undo } from '../../../src-core/engine/history';
import { step, whyRefused } from '../../../src-core/engine/step';
import { done } from './done';
import { toy, toyGame } from './toy-game';

const THROW = { type: 'throw' } as const;

function played(timeline, command, options = {}) {
  const result = done(step(toyGame, timeline.state, command, options));
  return advance(timeline, result.state, result.entry);
}

function adding(...amounts) {
  return amounts.reduce(
    (timeline, points) => played(timeline, { type: 'add', points }),
    beginTimeline(toy()),
  );
}

describe('a step', () => {
  it('is named by its first event, and leaves the given state alone', () => {
    const before = toy(1);
    expect(step(toyGame, before, { type: 'add', points: 5 })).toMatchObject({
      state: { score: 6 },
      entry: { label: 'Adds 5' },
    });
    expect(before.score).toBe(1);
  });

  it('can be allowed past an objection, and records that it was', () => {
    const six = { type: 'add', points: 6 } as const;
    expect(step(toyGame, toy(), six)).toEqual({
      outcome: 'refused',
      reason: 'Five is the most.',
      waivable: true,
    });
    const { entries } = played(beginTimeline(toy()), six, { waive: true });
    expect(entries[0].events[0]).toEqual({ type: 'waived', text: 'Allowed anyway: Five is the most.' });
    expect(entries[0].label).toBe('Adds 6');
  });

  it('cannot be allowed past a refusal', () => {
    expect(step(toyGame, toy(), { type: 'add', points: -1 }, { waive: true })).toMatchObject({
      outcome: 'refused',
      waivable: false,
    });
  });

  it('asks for real dice one roll at a time', () => {
    const ask = (faces) => step(toyGame, toy(0, 'real'), THROW, { faces });
    expect(ask(undefined)).toMatchObject({ outcome: 'needs', request: { purpose: 'Pair' } });
    expect(ask([2, 6])).toMatchObject({ request: { purpose: 'Bonus' }, eventsSoFar: [{ faces: [2, 6] }] });
    expect(ask([2, 6, 12])).toMatchObject({ state: { score: 20, chance: { counter: 0 } } });
  });

  it.each([0, 7, 1.5])('refuses %s on a D6', (face) => {
    expect(step(toyGame, toy(), THROW, { faces: [1, face] })).toMatchObject({
      reason: `A D6 cannot show ${face}.`,
    });
  });

  it('keeps a typed die in its own roll when the app rolls the rest', () => {
    const { entries } = played(beginTimeline(toy()), THROW, { faces: [4], rollTheRest: true });
    expect(entries[0].events).toMatchObject([{ faces: [4, expect.any(Number)] }, { sides: 12 }]);
  });

  it('says why it would be refused', () => {
    expect(whyRefused(toyGame, toy(99), THROW)).toBeNull();
    expect(whyRefused(toyGame, toy(100), THROW)).toBe('The game is over.');
  });
});

describe('history', () => {
  it('cannot be used to reroll', () => {
    const first = played(beginTimeline(toy()), THROW);
    expect(undo(first).state).toEqual(toy());
    expect(played(undo(first), THROW)).toEqual(first);
    expect(redo(undo(first))).toEqual(first);
  });

  it('seeks both ways and stops at its ends', () => {
    const timeline = adding(1, 2, 4);
    expect([-1, 0, 1, 2, 3, 4].map((cursor) => seek(timeline, cursor).state.score)).toEqual([
      0, 0, 1, 3, 7, 7,
    ]);
    expect(seek(seek(timeline, 0), 2).state.score).toBe(3);
  });

  it('drops what was undone when a new step is taken', () => {
    const { entries } = played(undo(adding(1, 2)), { type: 'add', points: 3 });
    expect(entries.map((entry) => entry.label)).toEqual(['Adds 1', 'Adds 3']);
  });
});
