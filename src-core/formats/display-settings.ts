import { z } from 'zod';
import { pointSchema } from '../geometry/point';

/** How the table display is set up. It belongs to the room, and so to no campaign or battle. */
export const displaySettingsSchema = z.object({
  scale: z.enum(['fit', 'real']).default('fit'),
  showsCard: z.boolean().default(true),
  followsAction: z.boolean().default(false),
  /** The spot in the middle of the view at real size. Null is the table's centre. */
  centre: pointSchema.nullable().default(null),
  /** Device pixels to a real inch, for each screen by its resolution: "1920×1080". */
  calibrations: z.record(z.string(), z.number().positive()).default({}),
});

export type DisplaySettings = z.infer<typeof displaySettingsSchema>;
