import { z } from 'zod';
import { chanceSchema } from '../../../engine/chance';
import { pilesSchema } from '../../../engine/piles';
import { pointSchema } from '../../../geometry/point';
import { allegianceSchema, type Character, characterSchema, statSchema } from './character';
import { changeSchema, DURATIONS } from './effect';
import { effectsSchema } from './effect-faults';
import { nameSchema } from '../../../reading/names';
import { ruleSetSchema } from './rule-set';
import { scenarioInPlaySchema } from './scenario-state';
import { paceSchema, skillSchema } from './skills';
import { statusMarkerSchema } from './status-marker';
import { tableSchema } from '../../../table/table';

export const RANKS = ['A', 'K', 'Q', 'J', '10', '9', '8', '7', '6', '5', '4', '3', '2'] as const;
export const EDGES = ['west', 'east', 'north', 'south'] as const;
export type Edge = (typeof EDGES)[number];

/** A side's home edge, by its place in the battle. The fifth and sixth share the north and the south: a house rule. */
export function usualEdge(sideIndex: number): Edge {
  return EDGES[sideIndex] ?? EDGES[sideIndex - 2] ?? 'west';
}

export const MOST_SIDES = 6;
export const MOST_PLAYERS = 12;

const countSchema = z.int().nonnegative();
const placeFields = { id: z.string(), position: pointSchema, facingDegrees: z.number() };

const playingCardSchema = z.object({ rank: z.enum(RANKS), colour: z.enum(['black', 'red']) });

const carriedWeaponSchema = z.object({ name: z.string(), shotsLeft: countSchema, jammed: z.boolean() });

/** A special card's help with the next test of one stat. */
const boonSchema = z.object({ reason: z.string(), stat: statSchema, amount: z.int(), reroll: z.boolean() });

/** An old hurt, which modifies every test of one stat. */
const carriedInjurySchema = z.object({
  name: z.string(),
  stat: statSchema,
  amount: z.int(),
  effects: effectsSchema('figure'),
});

export const figureSchema = characterSchema.extend({
  ...placeFields,
  sideId: z.string(),
  /** Its owner, wherever its side has players. */
  playerId: z.string().optional(),
  /** Where a turncoat came from. */
  firstSideId: z.string(),
  /** The member of a saved warband that it stands for. */
  memberId: z.string().nullable(),
  injuries: z.array(carriedInjurySchema),
  /** A raider waits in reserve until the side's first card. One who is `away` left the table for a scenario's sake. */
  status: z.enum(['standing', 'reserve', 'dead', 'fled', 'away']),
  card: playingCardSchema.nullable(),
  weapons: z.array(carriedWeaponSchema),
  /** Above the ground: the height of the roof that it stands on. */
  elevationInches: z.number().min(0).max(1000),
  wounds: countSchema,
  shocked: z.boolean(),
  hidden: z.boolean(),
  deputized: z.boolean(),
  horseId: z.string().nullable(),
  boons: z.array(boonSchema),
  /** Actions granted by special cards, good until the next card is drawn. */
  freeActions: z.array(z.enum(['move', 'shoot', 'any'])),
  /** The ids of the figures that it has killed. */
  kills: z.array(z.string()),
});

const animalSchema = z.object({ ...placeFields, wounds: countSchema, alive: z.boolean() });

const sideSchema = z.object({
  id: z.string(),
  name: nameSchema,
  allegiance: allegianceSchema,
  warbandId: z.string().nullable(),
  colour: z.enum(['blue', 'red', 'green', 'purple', 'orange', 'teal']),
  /** The same for sides that are allied. */
  allianceId: z.string().optional(),
  /** Its home edge: a secret while its figures are in reserve. */
  edge: z.enum(EDGES),
  /** Each id is a special card's id in the rules, then `#` and a copy number. */
  specials: pilesSchema.extend({ hand: z.array(z.string()) }),
  cardsToSkip: countSchema,
  /** The turn in which it said that it would play no card in answer. */
  passesInTurn: countSchema.optional(),
  /** A card has been moved by hand, so the others cannot tell what the discards hold. */
  hasUnseenDiscards: z.boolean().optional(),
  /** The computer plays it. Only while it has no players. */
  computer: skillSchema.optional(),
});

const playerSchema = z.object({
  id: z.string(),
  name: nameSchema,
  sideId: z.string(),
  /** Only while each player has one. The side's own hand is then empty. */
  hand: z.array(z.string()).optional(),
  computer: skillSchema.optional(),
  passesInTurn: countSchema.optional(),
});

/** A card with no figure is its side's joker. */
const activationCardSchema = z.object({
  id: z.string(),
  sideId: z.string(),
  figureId: z.string().nullable(),
  copy: countSchema,
});

const activationSchema = z.object({
  cardId: z.string(),
  figureId: z.string().nullable(),
  actionsLeft: countSchema,
  actionsSpent: countSchema,
  attacksMade: countSchema,
  /** What is left of the last Move, so that a corner can be taken in two drags. */
  moveLeftInches: z.number().nonnegative(),
  /** What the last move cost beyond one Move. It can be given back while `actionsSpent` is still `spentAfter`. */
  longMove: z.object({ extraActions: countSchema, spentAfter: countSchema }).optional(),
  /** By figure id, what is left of a Move that the camera saw, once nothing more can be paid for. */
  unusedInches: z.record(z.string(), z.number().nonnegative()).optional(),
  /** Who has moved during it. Kept only in a battle with effects that could ask. */
  movedIds: z.array(z.string()).optional(),
  command: z
    .object({ orders: countSchema, inRange: z.array(z.string()), ordered: z.array(z.string()) })
    .nullable(),
  ended: z.boolean(),
  /** The special card that a joker drew. */
  specialDrawn: z.string().nullable(),
  /** The player whose own hand it went to. */
  drawnForId: z.string().optional(),
});

/** Something that turning a card over did, besides activating it. */
const drawEffectSchema = z.object({
  cardId: z.string(),
  sideId: z.string(),
  /** It was the card that a special card made its side lose. */
  wasLost: z.boolean().optional(),
  specialId: z.string().optional(),
  /** The traits, cards and events that it set off. What they did cannot be put back. */
  setOff: z.array(z.string()).optional(),
  /** Who rode in, and where to. */
  raiders: z.array(z.object({ id: z.string(), position: pointSchema })).optional(),
});

/** A change that an effect has given a figure for a time. */
const lastingInfluenceSchema = z.object({
  figureId: z.string(),
  reason: z.string(),
  change: changeSchema,
  until: z.enum(DURATIONS),
  /** The players gave it by hand, perhaps to an animal. */
  isRuling: z.boolean().optional(),
});

const rulerSchema = z.object({
  id: z.string(),
  from: pointSchema,
  corners: z.array(pointSchema),
  to: pointSchema,
});

/** How the posses were set out, so that their zones can be drawn. */
const deploymentMadeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('edges') }),
  /** Those that the scenario draws. */
  z.object({ kind: z.literal('zones') }),
  /** The building that each figure rolled, by their ids. */
  z.object({ kind: z.literal('buildings'), buildingIds: z.record(z.string(), z.string()) }),
  z.object({ kind: z.literal('raiders'), sideId: z.string() }),
]);

export const battleShapeSchema = z.object({
  chance: chanceSchema,
  title: nameSchema,
  rules: ruleSetSchema,
  table: tableSchema,
  /** With no map, distances come from the players' tape. */
  mapped: z.boolean(),
  /** The players draw from a real deck and name each card. */
  realDeck: z.boolean(),
  /** 0 until the first card, while figures are being set up. */
  turn: countSchema,
  deployment: deploymentMadeSchema,
  scenario: scenarioInPlaySchema.nullable(),
  sides: z.array(sideSchema).min(2).max(MOST_SIDES),
  players: z.array(playerSchema).max(MOST_PLAYERS).optional(),
  /** A house rule. Otherwise a side's players share one hand. */
  handsPerPlayer: z.boolean().optional(),
  /** With none, the computer waits for each move to be made on the table. */
  computerPace: paceSchema.optional(),
  figures: z.array(figureSchema),
  horses: z.array(animalSchema),
  snakes: z.array(animalSchema),
  /** Pairs of figure ids in close combat. */
  melees: z.array(z.tuple([z.string(), z.string()])),
  cards: z.array(activationCardSchema),
  deck: pilesSchema,
  activation: activationSchema.nullable(),
  /** This turn's, for Put back. A secret, since it names special cards. */
  drawEffects: z.array(drawEffectSchema).optional(),
  /** Thrown with no map, and waiting to hear who is caught. */
  pendingBlast: z.object({ throwerId: z.string(), weaponName: z.string() }).nullable(),
  lastBlast: z.object({ centre: pointSchema, radiusInches: z.number() }).nullable(),
  rulers: z.array(rulerSchema),
  statusMarkers: z.array(statusMarkerSchema).optional(),
  /** The pieces that the camera has lost. */
  outOfSightIds: z.array(z.string()).optional(),
  influences: z.array(lastingInfluenceSchema).optional(),
  /** The turn in which each effect with a limit was last used, by its key. */
  effectsUsed: z.record(z.string(), countSchema).optional(),
  /** No winner is a draw. A called result stands until the players take it back. */
  result: z.object({ winnerSideId: z.string().nullable(), called: z.boolean() }).nullable(),
  nextId: countSchema,
});

export type Battle = z.infer<typeof battleShapeSchema>;
export type Figure = z.infer<typeof figureSchema>;
export type Enlisted = Character & Partial<Pick<Figure, 'memberId' | 'injuries'>>;
export type Animal = z.infer<typeof animalSchema>;
export type Side = z.infer<typeof sideSchema>;
export type Player = z.infer<typeof playerSchema>;
export type CarriedWeapon = z.infer<typeof carriedWeaponSchema>;
export type PlayingCard = z.infer<typeof playingCardSchema>;
export type ActivationCard = z.infer<typeof activationCardSchema>;
export type DrawEffect = z.infer<typeof drawEffectSchema>;
export type PinnedRuler = z.infer<typeof rulerSchema>;
