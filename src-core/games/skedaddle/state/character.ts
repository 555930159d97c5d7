import { z } from 'zod';
import { nameSchema } from '../../../reading/names';

export const STATS = ['marksmanship', 'scrap', 'agility', 'guts'] as const;
export const statSchema = z.enum(STATS);
export type Stat = z.infer<typeof statSchema>;

export const STAT_NAMES: Record<Stat, string> = {
  marksmanship: 'Marksmanship',
  scrap: 'Scrap',
  agility: 'Agility',
  guts: 'Guts',
};

export const ALLEGIANCES = ['lawman', 'outlaw', 'neutral'] as const;
export const allegianceSchema = z.enum(ALLEGIANCES);
export type Allegiance = z.infer<typeof allegianceSchema>;

export const ALLEGIANCE_NAMES: Record<Allegiance, string> = {
  lawman: 'Lawman',
  outlaw: 'Outlaw',
  neutral: 'Neutral',
};

/** The number of sides on a die. */
export const dieSchema = z.int().min(2).max(100);

export const statsSchema = z.object({
  marksmanship: dieSchema,
  scrap: dieSchema,
  agility: dieSchema,
  guts: dieSchema,
});

/** Traits and weapons are held by name ("Command 2", "Sixgun"), so one that the rules lack is still kept. */
export const characterSchema = z.object({
  name: nameSchema,
  type: z.string(),
  allegiance: allegianceSchema,
  stats: statsSchema,
  moveInches: z.number().min(0).max(100),
  traits: z.array(z.string()),
  weapons: z.array(z.string()),
  baseInches: z.number().positive().max(12),
  notes: z.string(),
  /** The name of a picture in the campaign's `images` folder. */
  portrait: z.string().nullable(),
});

export type Character = z.infer<typeof characterSchema>;
