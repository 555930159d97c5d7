import { z } from 'zod';
import { markSchema } from '../../../reading/rules-data';
import { nameSchema } from '../../../reading/names';

const effectSchema = z.enum([
  'health',
  'hit',
  'aimedHit',
  'damage',
  'coverDamage',
  'armour',
  'evasion',
  'evasionInOpen',
  'evasionInCover',
  'extraAttacks',
  'extraReload',
]);

export type Effect = z.infer<typeof effectSchema>;

const count = z.int().positive();
const entrySchema = z.strictObject({ id: z.string(), name: nameSchema, mark: markSchema });
const gearSchema = entrySchema.extend({ effects: z.partialRecord(effectSchema, z.int()) });

function marked<Value extends z.ZodType>(
  value: Value,
): z.ZodObject<{ value: Value; mark: typeof markSchema }> {
  return z.object({ value, mark: markSchema });
}

/** `items` leaves out Item A, which is always the weapon's ammunition. */
export const buildSchema = z.object({
  weapon: z.string(),
  skills: z.array(z.string()),
  items: z.array(z.string()),
});

export const rulesSchema = z.object({
  settings: z.strictObject({
    gangs: marked(z.tuple([nameSchema, nameSchema])),
    health: marked(count),
    dieSides: marked(count),
    skills: marked(count),
    items: marked(count),
    coversPerGang: marked(count),
    aimHit: marked(z.int()),
    runHit: marked(z.int()),
    runEvasion: marked(z.int()),
    reloadRounds: marked(count),
    killsToWin: marked(count),
  }),
  weapons: z
    .array(
      gearSchema
        .extend({ leastDamage: count, mostDamage: count, rounds: count })
        .refine((weapon) => weapon.leastDamage <= weapon.mostDamage, 'leastDamage is above mostDamage'),
    )
    .min(1),
  skills: z.array(gearSchema.extend({ weapon: z.string().optional(), excludes: z.string().optional() })),
  items: z.array(
    gearSchema.extend({
      ammo: z.object({ weapon: z.string(), rounds: count }).optional(),
      heals: count.optional(),
    }),
  ),
  covers: z.array(entrySchema.extend({ toughness: count, evasion: z.int() })).min(1),
  builds: z.array(buildSchema.extend({ role: nameSchema, mark: markSchema })).min(1),
  names: marked(z.array(nameSchema).min(1)),
});

export type Rules = z.infer<typeof rulesSchema>;
export type Build = z.infer<typeof buildSchema>;
export type Gear = z.infer<typeof gearSchema>;
export type Weapon = Rules['weapons'][number];
export type Skill = Rules['skills'][number];
export type Item = Rules['items'][number];

export function byId<Entry extends { id: string | number }>(
  entries: readonly Entry[],
  id: Entry['id'],
): Entry {
  // Not `find`, which is several times slower on a frozen array.
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index];
    if (entry?.id === id) return entry;
  }
  throw new Error(`“${id}” is not in this match.`);
}
