import { freshChance } from '../../../../../src-core/engine/chance';
import { step } from '../../../../../src-core/engine/step';
import { pawnAndPint } from '../../../../../src-core/games/saloon/pawn-and-pint/game';
import { freshShootout } from '../../../../../src-core/games/saloon/pawn-and-pint/state';
import { done } from '../../../engine/done';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

export function table(healths: number[], { shooter = 0, computer = false, seed = 'table' } = {}) {
  const seats = healths.map((health, seat) => ({ name: NAMES[seat], computer, health }));
  return { ...freshShootout(freshChance(seed), seats), seats, shooter };
}

export function play(state, command, faces?: number[]) {
  const result = done(step(pawnAndPint, state, command, { faces }));
  return result;
}

export const shoot = (state, target: number, face: number) =>
  play(state, { type: 'shoot', target }, [face]).state;
export const choose = (state, others: number[], effect = 0) =>
  play(state, { type: 'choose', effect, others }).state;
export const healths = (state) => state.seats.map(({ health }) => health);
