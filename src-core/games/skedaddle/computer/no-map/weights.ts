import { z } from 'zod';
import data from '../../../../../rules-data/skedaddle/computer-no-map.json' with { type: 'json' };
import { parseFile } from '../../../../reading/parse-file';
import { loadedOnce, markSchema } from '../../../../reading/rules-data';

const weight = z.number().nonnegative();

/** In lives, but for the last two. */
const weightsSchema = z.strictObject({
  mark: markSchema,
  /** What another target must be able to gain for the players to be asked about it. */
  worthAsking: z.strictObject({ greenhorn: weight, gunhand: weight, legend: weight }),
  /** What a Move before the shot must gain. */
  worthClosing: weight,
  /** What a Charge must gain, and what a fight must stand to lose before it breaks away. */
  worthCharging: weight,
  worthFleeing: weight,
  /** The share of the target's shot back that a legend counts. */
  returnFire: weight,
  /** The fewest orders for which a commander gives up a card. */
  leastOrders: z.int().positive(),
});

export const noMapWeights = loadedOnce((): z.infer<typeof weightsSchema> =>
  parseFile('skedaddle/computer-no-map.json', weightsSchema, data),
);
