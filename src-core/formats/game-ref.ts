import { z } from 'zod';

/** One file or folder name. With no separator and no leading dot, it cannot leave the library. */
export const fileNameSchema = z.string().regex(/^[^./\\:\0][^/\\:\0]{0,199}$/, 'Not a plain file name');

export const gameRefSchema = z.object({ campaign: fileNameSchema, id: fileNameSchema });

export type GameRef = z.infer<typeof gameRefSchema>;
