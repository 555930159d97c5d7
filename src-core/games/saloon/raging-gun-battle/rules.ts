import { freeze } from 'immer';
import { z } from 'zod';
import abilities from '../../../../rules-data/raging-gun-battle/abilities.json' with { type: 'json' };
import cards from '../../../../rules-data/raging-gun-battle/cards.json' with { type: 'json' };
import settings from '../../../../rules-data/raging-gun-battle/settings.json' with { type: 'json' };
import { parseFile } from '../../../reading/parse-file';
import { loadedOnce } from '../../../reading/rules-data';
import { rulingsSchema } from '../rulings';

const FOLDER = 'rules-data/raging-gun-battle';

const mark = z.enum(['published', 'house']);
const positive = z.int().positive();

export const abilityIdSchema = z.enum([
  'tough',
  'danger-sense',
  'armed-to-the-teeth',
  'smart',
  'fast',
  'stealth',
  'resourceful',
  'lucky',
  'tactics',
  'sharpshooter',
]);

const abilitySchema = z.object({ id: abilityIdSchema, name: z.string(), amount: z.int(), mark });

const cardSchema = z
  .object({
    /** Also the card's id. */
    name: z.string().min(1),
    type: z.enum(['N', 'D', 'A', 'B', 'X', 'G', 'C']),
    effect: z.enum([
      'gun',
      'extra-attack',
      'aim',
      'worsen',
      'load',
      'unload',
      'draw',
      'force-discard',
      'hide',
      'negate',
      'soften',
    ]),
    /** What a gun's amount applies to. */
    perk: z.enum(['hit', 'damage', 'extra-attack']).optional(),
    /** A modifier, a number of cards, or the sides of an ammo die. */
    amount: z.int().default(0),
    shape: z.enum(['pistol', 'revolver', 'automatic', 'rifle', 'shotgun']).optional(),
    flavour: z.string(),
    mark,
  })
  .refine(
    ({ effect, amount }) => amount > 0 || !['load', 'unload', 'draw', 'force-discard'].includes(effect),
    {
      path: ['amount'],
      error: 'This effect needs an amount of 1 or more',
    },
  );

const settingsSchema = z.object({
  mark,
  hitPoints: positive,
  abilityRolls: positive.max(abilityIdSchema.options.length),
  cardsPerTurn: positive,
  handLimit: positive,
  gunAmmo: positive,
  hitDie: positive,
  hitsOn: positive,
  damageByFace: z.array(positive).min(1),
  archetypes: z.array(z.string().min(1)).min(1),
  rulings: rulingsSchema,
});

/** In the order of the faces that roll them. */
const abilitiesSchema = z
  .array(abilitySchema)
  .refine(
    (rows) => abilityIdSchema.options.every((id) => rows.some((row) => row.id === id)),
    'An ability is missing',
  );

const deckSchema = z
  .array(cardSchema)
  .refine((deck) => new Set(deck.map(({ name }) => name)).size === deck.length, 'A name is used twice');

export const rulesSchema = z.object({
  settings: settingsSchema,
  abilities: abilitiesSchema,
  cards: z.record(z.string(), cardSchema),
});

export type Rules = z.infer<typeof rulesSchema>;
export type Card = z.infer<typeof cardSchema>;
export type Effect = Card['effect'];
export type Ability = z.infer<typeof abilitySchema>;
export type AbilityId = Ability['id'];

/** The rules that the app ships with. Each game keeps its own copy in its state. */
export const shippedRules = loadedOnce((): Rules =>
  freeze(
    {
      settings: parseFile(`${FOLDER}/settings.json`, settingsSchema, settings),
      abilities: parseFile(`${FOLDER}/abilities.json`, abilitiesSchema, abilities),
      cards: Object.fromEntries(
        parseFile(`${FOLDER}/cards.json`, deckSchema, cards).map((card) => [card.name, card]),
      ),
    },
    true,
  ),
);
