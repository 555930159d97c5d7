import type { Referee } from './game';

/** The sides of the dice that players own. */
export const COMMON_DICE: readonly number[] = [4, 6, 8, 10, 12, 20];

/** Rolls one die and logs it, in the words that `textFor` has for its face. */
export function rollDie(
  referee: Referee,
  request: { sides: number; purpose: string; working?: string },
  textFor: (face: number) => string = () => `${request.purpose}.`,
): number {
  const [face = 1] = referee.roll({ ...request, count: 1 });
  referee.record({ type: 'rolled', text: textFor(face), sides: request.sides, faces: [face] });
  return face;
}
