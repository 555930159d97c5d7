import { z } from 'zod';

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

export const MAX_NAME_LENGTH = 200;
export const nameSchema = z.string().min(1).max(MAX_NAME_LENGTH);

export const NAME_RULE = `A name has 1 to ${MAX_NAME_LENGTH} characters.`;

/** Two Thugs become "Thug" and "Thug 2", so that lists and the log can tell them apart. */
export function distinctName(others: readonly { name: string }[], name: string): string {
  const taken = new Set(others.map((other) => other.name));
  const stem = name.replace(/ \d{1,3}$/, '').slice(0, MAX_NAME_LENGTH - 5);
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) candidate = `${stem} ${number}`;
  return candidate;
}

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
