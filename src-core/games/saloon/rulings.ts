import { z } from 'zod';
import { markSchema } from '../../reading/rules-data';

/** How the app plays what a game's text leaves open. */
export const rulingsSchema = z.array(z.object({ mark: markSchema.exclude(['yours']), text: z.string() }));
export type Rulings = z.infer<typeof rulingsSchema>;
