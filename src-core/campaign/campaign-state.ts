import { z } from 'zod';
import { chanceSchema } from '../engine/chance';
import { layoutSchema } from '../games/skedaddle/rules/ready-town';
import { ruleSetSchema } from '../games/skedaddle/state/rule-set';
import { scenarioSchema } from '../games/skedaddle/scenario/definition';
import { nameSchema } from '../reading/names';
import { warbandSchema } from '../games/skedaddle/state/warband';
import { chronicleSchema } from './chronicle';

const savedLayoutSchema = layoutSchema.extend({ id: z.string() });

export type SavedLayout = z.infer<typeof savedLayoutSchema>;

export const campaignSchema = z.object({
  chance: chanceSchema,
  name: nameSchema,
  archived: z.boolean(),
  /** The rules in force. Each battle takes its own copy when it starts. */
  rules: ruleSetSchema,
  warbands: z.array(warbandSchema),
  scenarios: z.array(scenarioSchema),
  layouts: z.array(savedLayoutSchema),
  chronicle: chronicleSchema,
  nextId: z.int().nonnegative(),
});

export type Campaign = z.infer<typeof campaignSchema>;
