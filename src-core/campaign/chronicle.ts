import { z } from 'zod';

export const chronicleSchema = z.object({});

export type Chronicle = z.infer<typeof chronicleSchema>;

export function freshChronicle(): Chronicle {
  return {};
}
