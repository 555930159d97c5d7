import { z } from 'zod';
import { listed, signed } from '../../../words';
import { STAT_NAMES, statSchema } from '../state/character';
import { eventOf, mentionSchema as mention } from './parts';

const REROLL_WORDS = { one: 'a reroll of one die', all: 'a reroll' };

export const rulingEventSchema = z.discriminatedUnion('kind', [
  eventOf(['test-adjusted'], {
    target: mention,
    stat: statSchema,
    modifier: z.int(),
    dice: z.int(),
    reroll: z.enum(['one', 'all']).optional(),
    reason: z.string(),
  }),
]);

export function rulingSentence(event: z.infer<typeof rulingEventSchema>): string {
  const { target, stat, modifier, dice, reroll, reason } = event;
  const parts = [
    modifier !== 0 && signed(modifier),
    dice !== 0 && `${signed(dice)} ${Math.abs(dice) === 1 ? 'die' : 'dice'}`,
    reroll && REROLL_WORDS[reroll],
  ].filter((part) => typeof part === 'string');
  return `${target.name}’s next ${STAT_NAMES[stat]} test has ${listed(parts)}: ${reason}.`;
}
