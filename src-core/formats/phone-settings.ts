import { z } from 'zod';
import { roomMemorySchema } from '../phones/seat-claims';
import { gameRefSchema } from './game-ref';

const tokenSchema = z.string().regex(/^\w{16,64}$/);

const invitationSchema = z.object({
  address: z.string(),
  port: z.int().min(0).max(65_535),
  playerToken: tokenSchema,
  watcherToken: tokenSchema,
  /** When the phones were last known to be on. */
  usedAt: z.iso.datetime(),
  /** Who sat where in the latest battles. */
  rooms: z.array(z.object({ game: gameRefSchema, memory: roomMemorySchema })),
});

export type Invitation = z.infer<typeof invitationSchema>;

/** What brings phones back after a restart. It holds tokens, so it is in no battle and no export. */
export const phoneSettingsSchema = z.object({ invitation: invitationSchema.nullable() });

export type PhoneSettings = z.infer<typeof phoneSettingsSchema>;
