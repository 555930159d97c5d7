import type { Question } from '../../../engine/questions';
import type { Battle } from '../state/battle-state';

/**
 * The id of the option that the computer takes, when a question is put to its seat.
 * `view` is the seat's view of the battle in mid-step, as it stands when the question is asked.
 */
export function answer(
  _view: Battle,
  _seatId: string,
  question: Question,
  _skill: 'greenhorn' | 'gunhand' | 'legend',
  _seed: string,
): string {
  return question.options[0].id;
}
