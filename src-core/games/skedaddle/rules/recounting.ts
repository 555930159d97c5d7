import type { Referee } from '../../../engine/game';
import type { QuestionOption } from '../../../engine/questions';
import type { Occasion } from './occasion';

function optionOf(count: number): QuestionOption {
  return { id: String(count), label: String(count) };
}

/**
 * An outcome given whole stands for the least harm that brings it about. That is as good as the truth until somebody
 * chooses to answer it, and then the players are asked, once, which count up to `most` it was.
 */
export function allowRecount(
  referee: Referee,
  harm: NonNullable<Occasion['harm']>,
  most: number,
  text: string,
): void {
  const least = harm.count;
  if (!referee.knowsOnlyOutcome || most <= least) return;
  harm.recount = () => {
    delete harm.recount;
    const more = Array.from({ length: most - least }, (_, index) => optionOf(least + index + 1));
    const count = Number(referee.choose({ seatId: null, text, options: [optionOf(least), ...more] }));
    harm.count += count - least;
    if (count > least) referee.forgetOutcome?.();
  };
}
