import { expect, it } from 'vitest';
import { HOST_ONLY } from '../../../../src-core/engine/seats';
import { step } from '../../../../src-core/engine/step';
import { skedaddle } from '../../../../src-core/games/skedaddle/game';
import { randomBattle, randomPlayer } from './random-player';
import { scene } from './scene';

const { battle } = scene({ Deputy: [10, 10] }, { Bandit: [16, 10] }).draw('Deputy');
const [deputy, bandit] = battle.figures;
const mayGive = (command, state = battle) =>
  skedaddle.seats(state).flatMap(({ id }) => (skedaddle.whyNotSeat(state, id, command) ? [] : [id]));

it('lets a side play only its own figures, activation and hand', () => {
  expect(mayGive({ type: 'hide', figureId: deputy.id })).toEqual(['side-1']);
  expect(mayGive({ type: 'hide', figureId: bandit.id })).toEqual(['side-2']);
  expect(mayGive({ type: 'end-activation' })).toEqual(['side-1']);
  expect(mayGive({ type: 'play-special', sideId: 'side-2', cardId: 'any' })).toEqual(['side-2']);
});

it('lets only the side that is acting open a door, and no seat shut one', () => {
  const door = { type: 'set-door', pieceId: 'any', index: 0 };
  expect(mayGive({ ...door, open: true })).toEqual(['side-1']);
  expect(mayGive({ ...door, open: false })).toEqual([]);
});

it('lets anyone turn the next card once the activation is over', () => {
  expect(mayGive({ type: 'draw' })).toEqual(['side-1']);
  const ended = { ...battle, activation: { ...battle.activation, ended: true } };
  expect(mayGive({ type: 'draw' }, ended)).toEqual(['side-1', 'side-2']);
});

it('keeps setting by hand, choosing a card and overruling the map for the host', () => {
  const shot = { type: 'shoot', figureId: deputy.id, targetId: bandit.id, slot: 0, reading: { inches: 1 } };
  for (const command of [
    { type: 'edit-figure', figureId: deputy.id, changes: { wounds: 0 } },
    { type: 'draw-special', sideId: 'side-1' },
    { type: 'draw', cardId: battle.deck.draw[0] },
    shot,
  ]) {
    expect(skedaddle.whyNotSeat(battle, 'side-1', command)).toBe(HOST_ONLY);
  }
  expect(mayGive(shot, { ...battle, mapped: false })).toEqual(['side-1']);
});

it.each([true, false])('reads every command of a random player unchanged (mapped: %s)', (mapped) => {
  let state = randomBattle('schema', 3, mapped);
  const player = randomPlayer('schema');
  for (let count = 0; count < 500; count++) {
    const { command, waive } = player(state);
    const result = step(skedaddle, state, command, { waive });
    if (result.outcome === 'done') state = result.state;
    expect(skedaddle.commandSchema.parse(command)).toEqual(command);
  }
});
