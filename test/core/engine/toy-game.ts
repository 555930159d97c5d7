import { z } from 'zod';
import { HOST_ONLY, shown } from '../../../src-core/engine/seats';
import { byType } from '../../../src-core/engine/command-schema';
import { chanceSchema, freshChance } from '../../../src-core/engine/chance';
import type { Game } from '../../../src-core/engine/game';

const toySchema = z.object({ chance: chanceSchema, score: z.int() });

export type Toy = z.infer<typeof toySchema>;

const toyCommandSchema = z.lazy(() => byType({ add: { points: z.int() }, throw: {} }));

export type ToyCommand = z.infer<typeof toyCommandSchema>;

/** Add up to 5 points, or throw 2 D6 and then a D12. 100 points ends it. */
export const toyGame: Game<Toy, ToyCommand> = {
  id: 'toy',
  stateSchema: toySchema,
  commandSchema: toyCommandSchema,
  seats: () => ['Ann', 'Bob'].map((name) => ({ id: name.toLowerCase(), name })),
  whyNotSeat: (_state, seatId, { type }) => (type === 'add' && seatId !== 'ann' ? HOST_ONLY : null),
  view: (state) => shown(state, 'score'),
  apply(state, command, referee) {
    if (command.type === 'add') {
      if (command.points < 0) referee.refuse('Points cannot be taken away.');
      referee.refuseUnlessWaived(command.points > 5 ? 'Five is the most.' : null);
      state.score += command.points;
      if (command.points > 0) referee.tell(`Adds ${command.points}.`);
      return;
    }
    referee.refuseUnlessWaived(state.score >= 100 ? 'The game is over.' : null);
    referee.label('Throw');
    for (const request of [
      { sides: 6, count: 2, purpose: 'Pair' },
      { sides: 12, count: 1, purpose: 'Bonus' },
    ]) {
      const faces = referee.roll(request);
      referee.record({ type: 'rolled', text: request.purpose, sides: request.sides, faces });
      for (const face of faces) state.score += face;
    }
  },
  summarize: ({ score }) => ({ title: 'Toy', progress: `${score} points`, finished: score >= 100 }),
};

export function toy(score = 0, dice: 'app' | 'real' = 'app', seed = 'seed'): Toy {
  return { chance: freshChance(seed, dice), score };
}
