import { expect, test } from 'vitest';
import { WATCHER } from '../../../../../src-core/engine/seats';
import { conditionsOf } from '../../../../../src-core/games/skedaddle/flow/reminders';
import { battleSchema } from '../../../../../src-core/games/skedaddle/state/battle-integrity';
import type { Expiry } from '../../../../../src-core/games/skedaddle/state/status-marker';
import { battleView } from '../../../../../src-core/games/skedaddle/view';
import { houseRules, type Scene, scene } from '../scene';

const street = (rules = houseRules) => scene({ Sheriff: [5, 5] }, { 'Bad Man': [20, 5] }, { rules });
const names = (table: Scene) => (table.battle.statusMarkers ?? []).map(({ name }) => name);
const mark = (table: Scene, holder: string, until: Expiry, name = 'Lassoed') =>
  table.play({ type: 'leave-status-marker', marker: { name, until, on: { figureId: table.id(holder) } } });

test('a marker is logged, counts among the conditions, and is seen by a watcher', () => {
  const table = mark(street(), 'Bad Man', 'removed', ' Lassoed ');
  expect(table.log).toEqual(['“Lassoed” is put on Bad Man, until removed.']);
  expect(conditionsOf(battleView(table.battle, WATCHER), table.figure('Bad Man'))).toEqual(['Lassoed']);
  table.draw('Bad Man').play({ type: 'end-turn' });
  table.play({ type: 'remove-status-marker', markerId: table.battle.statusMarkers[0].id });
  expect(table.log).toEqual(['“Lassoed” is taken off Bad Man.']);
  expect(names(table)).toEqual([]);
});

test('one for this activation goes when it ends, or with the card if it had ended already', () => {
  const table = mark(street().draw('Sheriff'), 'Bad Man', 'activation-ends').play({ type: 'end-activation' });
  expect(table.log.at(-1)).toBe('“Lassoed” on Bad Man expires.');
  mark(table, 'Bad Man', 'activation-ends').draw('Bad Man');
  expect(table.log[0]).toBe('“Lassoed” on Bad Man expires.');
});

test('one for the next activation outlasts the current one, and those of other figures', () => {
  const table = mark(street().draw('Sheriff'), 'Sheriff', 'next-activation-ends');
  expect(names(table.draw('Bad Man').draw('Sheriff'))).toEqual(['Lassoed']);
  expect(names(table.draw('Bad Man'))).toEqual([]);
});

test('the next activation may be on the same card, a turn later', () => {
  const table = mark(street().draw('Sheriff'), 'Sheriff', 'next-activation-ends');
  const { cardId } = table.battle.activation;
  table.play({ type: 'end-turn' }).play({ type: 'draw', cardId });
  expect(names(table)).toEqual(['Lassoed']);
  expect(names(table.play({ type: 'end-activation' }))).toEqual([]);
});

test('one for the turn, left during the set-up, lasts through the first turn', () => {
  const table = mark(street(), 'Sheriff', 'turn-ends');
  expect(names(table.draw('Sheriff').draw('Bad Man'))).toEqual(['Lassoed']);
  expect(names(table.play({ type: 'end-turn' }))).toEqual([]);
});

test('a figure holds one marker of a name, and takes its markers when it is removed', () => {
  const table = mark(mark(street(), 'Sheriff', 'turn-ends'), 'Sheriff', 'removed');
  expect(table.battle.statusMarkers).toMatchObject([{ until: 'removed' }]);
  table.play({ type: 'remove-piece', pieceId: table.id('Sheriff') });
  expect(names(table)).toEqual([]);
  expect(battleSchema.safeParse(table.battle).error).toBeUndefined();
});

test('a text-only card is played on a spot in one step, and its marker keeps its words', () => {
  const smoke = { name: 'Smoke', text: 'Nobody sees through it.', copies: 1, decks: ['lawman' as const] };
  const specialCards = [
    { ...houseRules.specialCards[0], ...smoke, id: 'smoke', effect: { kind: 'text' as const } },
  ];
  const playing = { sideId: 'side-1', cardId: 'smoke#1' };
  const table = street({ ...houseRules, specialCards }).play({
    type: 'move-special',
    ...playing,
    to: 'hand',
  });
  const marker = { name: 'Smoke', until: 'turn-ends', on: { at: { x: 9, y: 60 } } } as const;
  table.play({ type: 'leave-status-marker', marker, playing });
  expect(table.log.at(-1)).toBe('“Smoke” is put on the table, until the turn ends.');
  expect(table.battle.sides[0].specials).toMatchObject({ hand: [], discard: ['smoke#1'] });
  expect(table.battle.statusMarkers).toMatchObject([{ text: smoke.text, on: { at: { x: 9, y: 48 } } }]);
});

test('a marker needs a name, and a spot has no activation', () => {
  const refusal = (name: string, until: Expiry) =>
    street().refusal({ type: 'leave-status-marker', marker: { name, until, on: { at: { x: 1, y: 1 } } } });
  expect(refusal(' ', 'removed')).toBe('A name has 1 to 200 characters.');
  expect(refusal('Smoke', 'next-activation-ends')).toBe('A spot has no next activation.');
});
