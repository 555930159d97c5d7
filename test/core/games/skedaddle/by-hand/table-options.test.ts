import { expect, test } from 'vitest';
import { scene } from '../scene';

const duel = () => scene({ Deputy: [5, 5] }, { Thug: [20, 5] }).draw('Deputy');

test('the title, dice, deck and map can be switched in mid-battle', () => {
  const game = duel().play({
    type: 'set-options',
    options: { title: 'Noon', dice: 'real', realDeck: true, mapped: false },
  });
  expect(game.battle).toMatchObject({
    title: 'Noon',
    chance: { dice: 'real' },
    realDeck: true,
    mapped: false,
  });
  expect(game.refusal({ type: 'set-options', options: { title: '' } })).toMatch(/A title has/);
});

test('a ruler is pinned and unpinned', () => {
  const game = duel().play({ type: 'pin-ruler', from: { x: 1, y: 1 }, to: { x: 4, y: 5 } });
  expect(game.log).toEqual(['A ruler is pinned at 5.0″.']);
  expect(game.play({ type: 'unpin-ruler', rulerId: game.battle.rulers[0].id }).battle.rulers).toEqual([]);
});

test('a note goes in the log', () => {
  expect(duel().play({ type: 'note', text: ' Supper. ' }).log).toEqual(['Supper.']);
  expect(duel().refusal({ type: 'note', text: ' ' })).toBe('Write the note first.');
});
