import { z } from 'zod';
import enemies from '../../../../rules-data/western-in-my-pocket/enemies.json' with { type: 'json' };
import events from '../../../../rules-data/western-in-my-pocket/events.json' with { type: 'json' };
import items from '../../../../rules-data/western-in-my-pocket/items.json' with { type: 'json' };
import rulings from '../../../../rules-data/western-in-my-pocket/rulings.json' with { type: 'json' };
import settings from '../../../../rules-data/western-in-my-pocket/settings.json' with { type: 'json' };
import skills from '../../../../rules-data/western-in-my-pocket/skills.json' with { type: 'json' };
import tiles from '../../../../rules-data/western-in-my-pocket/tiles.json' with { type: 'json' };
import traits from '../../../../rules-data/western-in-my-pocket/traits.json' with { type: 'json' };
import { parseFile } from '../../../reading/parse-file';
import { loadedOnce, markSchema } from '../../../reading/rules-data';
import { rulingsSchema } from '../rulings';
import { SIDES } from './compass';

/** A game lasts three hours, and a card has an entry for each. */
export const HOURS = 3;

const count = z.int().nonnegative();
const amount = count.default(0);
const described = { name: z.string(), mark: markSchema, text: z.string() };
const weaponKind = z.enum(['pistol', 'rifle', 'shotgun', 'melee']);
const enemyKind = z.enum(['animal', 'human', 'gunslinger']);
export const sideSchema = z.enum(SIDES);
export const regionSchema = z.enum(['town', 'country']);
export const offerSchema = z.enum(['office', 'search', 'doctor', 'dynamite', 'shoe', 'horse', 'blast']);

const perkSchema = z.object({
  ...described,
  attack: amount,
  using: weaponKind.optional(),
  against: enemyKind.optional(),
  health: amount,
  bursts: amount,
  shotShare: z.number().positive().default(1),
});

const itemSchema = z.object({
  ...described,
  kind: z.enum([...weaponKind.options, 'spurs', 'food', 'ammunition']),
  attack: amount,
  /** 0 where it needs no ammunition. */
  shots: amount,
  health: amount,
  bursts: amount,
  slotless: z.boolean().default(false),
  /** Replaces `attack` when any of its conditions holds. */
  boost: z
    .object({
      when: z.array(z.enum(['both-barrels', 'alone', 'on-rifle', 'melee', 'bulldozer'])),
      attack: count,
    })
    .optional(),
});

const tileSchema = z.object({
  ...described,
  region: regionSchema,
  roads: z.array(sideSchema).min(1),
  roadsMark: markSchema,
  start: z.boolean().default(false),
  /** The road that joins town and country. */
  gate: sideSchema.optional(),
  offer: offerSchema.optional(),
  offerHealth: amount,
  turnHealth: amount,
  restHealth: amount,
  sanctuary: z.boolean().default(false),
});

const entrySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('item') }),
  z.object({ kind: z.literal('fight'), enemy: z.string(), count: count.min(1) }),
  z.object({ kind: z.literal('event'), text: z.string(), health: z.int(), gift: z.string().optional() }),
]);

const hourly = z.array(entrySchema).length(HOURS);

export const rulesSchema = z
  .object({
    settings: z.object({
      mark: markSchema,
      startingHealth: count.min(1),
      mostHealth: count.min(1),
      baseAttack: count,
      leastAttack: count,
      mostDamage: count,
      firstHour: count,
      cardsBurned: count.min(1),
      itemSlots: count,
      horseSlots: count,
      horseBursts: count,
      shoeBursts: count,
      restHealth: count,
      crowdAbove: count,
      crowdPenalty: count,
      horsebackPenalty: count,
      dryPenalty: count,
    }),
    rulings: rulingsSchema,
    traits: z.record(z.string(), perkSchema),
    skills: z.record(z.string(), perkSchema),
    items: z.record(z.string(), itemSchema),
    tiles: z.record(z.string(), tileSchema),
    enemies: z.record(
      z.string(),
      z.object({
        name: z.string(),
        plural: z.string(),
        mark: markSchema,
        kind: enemyKind,
        attack: count,
        partingShot: count,
        hotFootPartingShot: count,
      }),
    ),
    events: z.record(
      z.string(),
      z.object({ mark: markSchema, item: z.string(), town: hourly, country: hourly }),
    ),
  })
  .superRefine((rules, context) => {
    for (const [id, card] of Object.entries(rules.events)) {
      const expectIn = (table: object, name: string): void => {
        if (Object.hasOwn(table, name)) return;
        context.addIssue({ code: 'custom', path: ['events', id], message: `“${name}” is not in the rules` });
      };
      expectIn(rules.items, card.item);
      for (const entry of [...card.town, ...card.country]) {
        if (entry.kind === 'fight') expectIn(rules.enemies, entry.enemy);
        if (entry.kind === 'event' && entry.gift) expectIn(rules.items, entry.gift);
      }
    }
  });

export type Rules = z.infer<typeof rulesSchema>;
export type Region = z.infer<typeof regionSchema>;
export type Offer = z.infer<typeof offerSchema>;
export type Perk = z.infer<typeof perkSchema>;
export type Item = z.infer<typeof itemSchema>;
export type Tile = z.infer<typeof tileSchema>;
export type Entry = z.infer<typeof entrySchema>;

export const pocketRules = loadedOnce((): Rules =>
  parseFile('rules-data/western-in-my-pocket', rulesSchema, {
    settings,
    traits,
    skills,
    items,
    tiles,
    enemies,
    events,
    rulings,
  }),
);

export function lookUp<Value>(table: Record<string, Value>, id: string): Value {
  const value = table[id];
  if (value === undefined) throw new Error(`“${id}” is not in the rules.`);
  return value;
}
