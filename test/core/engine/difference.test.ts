import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { difference } from '../../../src-core/engine/difference';
import { applyFittingPatches } from '../../../src-core/engine/patches';
import { openGround } from '../../../src-core/games/skedaddle/rules/ready-town';
import { makePiece } from '../../../src-core/table/terrain-kinds';
import { scene } from '../games/skedaddle/scene';

const asSaved = (value) => JSON.parse(JSON.stringify(value));

describe('the difference of two states', () => {
  it('leads from each to the other, and changes neither', () => {
    // Few keys and values, so that the two have much in common, repeated ids too.
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(0, 1, 'a', null),
        fc.array(tie('value'), { maxLength: 7 }),
        fc.dictionary(fc.constantFrom('id', 'x', 'y'), tie('value')),
      ),
    }));
    const state = fc.record({ list: fc.array(value), other: value }).map(asSaved);
    fc.assert(
      fc.property(state, state, (before, after) => {
        const text = JSON.stringify([before, after]);
        const { redo, undo } = asSaved(difference(before, after));
        expect(applyFittingPatches(before, redo)).toEqual(after);
        expect(applyFittingPatches(after, undo)).toEqual(before);
        expect(JSON.stringify([before, after])).toBe(text);
      }),
      { seed: 9, numRuns: 500 },
    );
  });

  const lists = {
    'with ids': (index) => ({ id: `piece-${index}`, centre: { x: index, y: 0 } }),
    'without ids': (index) => ({ name: `Row ${index}`, traits: ['Tough'] }),
    'of cards': (index) => `card-${index}`,
  };

  it.each(Object.entries(lists))('is two patches at most for each edit of a copied list %s', (_, itemOf) => {
    const edit = fc.tuple(fc.constantFrom('delete', 'insert', 'move'), fc.nat(290), fc.nat(290));
    const before = { list: Array.from({ length: 300 }, (_, index) => itemOf(index)) };
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 5 }), (edits) => {
        const { list } = asSaved(before);
        edits.forEach(([kind, from, to], count) => {
          const items = kind === 'insert' ? [itemOf(1000 + count)] : list.splice(from, 1);
          if (kind !== 'delete') list.splice(to, 0, ...items);
        });
        const { redo, undo } = difference(before, { list });
        expect(redo.length).toBeLessThanOrEqual(2 * edits.length);
        expect(JSON.stringify([redo, undo]).length).toBeLessThanOrEqual(7 + 300 * edits.length);
        expect(applyFittingPatches(before, redo)).toEqual({ list });
        expect(applyFittingPatches({ list }, undo)).toEqual(before);
      }),
      { seed: 9, numRuns: 60 },
    );
  });

  it('writes a reordered pile whole, where that is shorter', () => {
    expect(difference({ pile: ['a', 'b', 'c', 'd'] }, { pile: ['d', 'c', 'b', 'a'] }).redo).toEqual([
      { op: 'replace', path: ['pile'], value: ['d', 'c', 'b', 'a'] },
    ]);
  });
});

describe('a step in a battle stores', () => {
  const terrain = Array.from({ length: 200 }, (_, index) =>
    makePiece({ id: `piece-${index}`, kind: 'crate', centre: { x: 1 + index / 5, y: 30 } }),
  );
  const posse = (type, y) =>
    Object.fromEntries(Array.from({ length: 15 }, (_, x) => [`${type} ${x}`, { at: [2 * x + 1, y], type }]));
  const fight = () =>
    scene(posse('Deputy', 2), posse('Bandit', 20), { layout: { ...openGround(48, 48), terrain } });
  const stored = (edit) => fight().play({ type: 'edit-table', label: 'Edit', ...edit }).timeline.entries[0];

  it('the one piece deleted', () => {
    const path = ['table', 'terrain', 70];
    const { redo, undo } = stored({ removeIds: ['piece-70'] });
    expect([redo, undo]).toEqual([[{ op: 'remove', path }], [{ op: 'add', path, value: terrain[70] }]]);
  });

  it('the one field of a piece edited', () => {
    expect(stored({ put: [{ ...asSaved(terrain[70]), rotationDegrees: 45 }] }).redo).toEqual([
      { op: 'replace', path: ['table', 'terrain', 70, 'rotationDegrees'], value: 45 },
    ]);
  });

  it('the one card taken from the middle of the pile', () => {
    const game = fight().play({ type: 'draw' });
    const cardId = game.battle.deck.draw[20];
    expect(game.play({ type: 'skip-card', cardId }).timeline.entries[1].redo).toEqual([
      { op: 'remove', path: ['deck', 'draw', 20] },
      { op: 'add', path: ['deck', 'discard', 1], value: cardId },
    ]);
  });
});
