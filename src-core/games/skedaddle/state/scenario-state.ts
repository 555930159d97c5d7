import { z } from 'zod';
import { nameSchema } from '../../../reading/names';
import { markSchema } from '../../../reading/rules-data';
import { MAX_DAMAGE_POINTS, terrainPieceSchema } from '../../../table/terrain';
import { characterSchema } from './character';
import { EFFECT_LIMITS } from './effect';
import { effectsSchema } from './effect-faults';
import { areAllied, type Sides } from './alliances';

export const SCENARIO_LIMITS = {
  briefingLength: 1000,
  markerNameLength: 40,
  objectives: 10,
  spots: 9,
  zoneCorners: 24,
  forceSize: 50,
  reinforcements: 8,
  points: 99,
  targetPoints: 999,
  turns: 99,
  inches: 24,
};

const pointsSchema = z.int().min(0).max(SCENARIO_LIMITS.points);
const inchesSchema = z.number().min(0).max(SCENARIO_LIMITS.inches);
const shareSchema = z.number().min(0).max(1);

/** In shares of the table's width and depth, so that it suits any size. */
const spotSchema = z.object({ across: shareSchema, down: shareSchema });

const zoneSchema = z.array(spotSchema).min(3).max(SCENARIO_LIMITS.zoneCorners);

export const ROLES = ['defenders', 'attackers'] as const;
export type Role = (typeof ROLES)[number];

/** One side attacks. Every other side defends, each for itself. */
const scoredFields = { scoredBy: z.enum(['all', 'attackers', 'defenders']), points: pointsSchema };

const markerFields = {
  name: z.string().trim().min(1).max(SCENARIO_LIMITS.markerNameLength),
  spots: z.array(spotSchema).min(1).max(SCENARIO_LIMITS.spots),
};

const objectiveSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('hold'),
    ...scoredFields,
    ...markerFields,
    /** Markers stand in where the table has no numbered buildings. */
    everyBuilding: z.boolean(),
    withinInches: inchesSchema,
    when: z.enum(['each-turn', 'end']),
  }),
  z.object({
    kind: z.literal('loot'),
    ...scoredFields,
    ...markerFields,
    /** The name of a building that holds the loot, where the table has one. */
    building: z.string(),
    pointsInHand: pointsSchema,
    /** For the sides that cannot take it, while it lies on the table. */
    pointsGuarded: pointsSchema,
  }),
  z.object({
    kind: z.literal('wreck'),
    ...scoredFields,
    /** A building of that name is set out at each spot, where the table has none. */
    ...markerFields,
    damagePoints: z.int().min(1).max(MAX_DAMAGE_POINTS),
    /** For the other sides, while it stands. */
    pointsSaved: pointsSchema,
  }),
  z.object({ kind: z.literal('take-down'), ...scoredFields, who: z.enum(['anyone', 'named']) }),
  z.object({ kind: z.literal('get-away'), ...scoredFields, who: z.enum(['anyone', 'named']) }),
  z.object({ kind: z.literal('standing'), ...scoredFields, who: z.enum(['anyone', 'named', 'lawmen']) }),
]);

/** They are not in the battle until an event brings them on, by their name. */
const reinforcementSchema = z.object({
  name: z.string().trim().min(1).max(EFFECT_LIMITS.nameLength),
  side: z.enum(ROLES),
  edge: z.enum(['own', 'west', 'east', 'north', 'south']),
  characters: z.array(characterSchema).max(SCENARIO_LIMITS.forceSize),
});

export type Reinforcement = z.infer<typeof reinforcementSchema>;

const briefingSchema = z.string().max(SCENARIO_LIMITS.briefingLength);

/** A scenario apart from any table of its own. */
export const termsSchema = z.object({
  id: z.string(),
  name: nameSchema,
  mark: markSchema,
  briefing: briefingSchema,
  /** Each is in the views of that role's seats alone. */
  secretBriefings: z.object({ defenders: briefingSchema, attackers: briefingSchema }).partial().optional(),
  deployment: z.enum(['edges', 'buildings', 'raiders', 'zones']),
  /** Kept under another deployment, to go back to. */
  zones: z.object({ defenders: zoneSchema, attackers: zoneSchema }).optional(),
  turnLimit: z.int().min(1).max(SCENARIO_LIMITS.turns).nullable(),
  /** It ends with the turn in which a side has this many. */
  targetPoints: z.int().min(1).max(SCENARIO_LIMITS.targetPoints).nullable(),
  /** The edge by which a figure gets away, seen from its side's own. */
  exit: z.enum(['own', 'opposite', 'any']),
  /** How near a figure must be to pick up loot, or to an edge to get away. */
  reachInches: inchesSchema,
  objectives: z.array(objectiveSchema).min(1).max(SCENARIO_LIMITS.objectives),
  /** Its events. */
  effects: effectsSchema('scenario'),
  reinforcements: z.array(reinforcementSchema).max(SCENARIO_LIMITS.reinforcements).optional(),
});

/** Points that stay scored, whatever happens next. */
const awardSchema = z.object({
  sideId: z.string(),
  points: z.int(),
  reason: z.string(),
  /** Of a turn's score: the part that came from each objective in turn. */
  byObjective: z.array(z.int()).optional(),
});

export const scenarioInPlaySchema = z.object({
  terms: termsSchema,
  attackerSideId: z.string(),
  /** Each side's named figure, by their ids. */
  namedIds: z.record(z.string(), z.string()),
  /** For each objective in turn, its markers and buildings. An older save has none, and finds them by name. */
  pieceIds: z.array(z.array(z.string())).optional(),
  /** What buildings were called before the players renamed them, since an event knows one by its first name. */
  formerNames: z.array(z.object({ pieceId: z.string(), name: z.string() })).optional(),
  /** The players' word on who holds a piece, which overrules the map. Null is nobody. */
  claims: z.record(z.string(), z.string().nullable()),
  /** Loot leaves the table while it is carried. */
  carried: z.array(z.object({ piece: terrainPieceSchema, figureId: z.string() })),
  awards: z.array(awardSchema),
  /** The names of the reinforcements that have come. */
  arrived: z.array(z.string()).optional(),
  lastScoredTurn: z.int().nonnegative(),
  isOver: z.boolean(),
});

export type Terms = z.infer<typeof termsSchema>;
export type Objective = z.infer<typeof objectiveSchema>;
export type ObjectiveOf<Kind extends Objective['kind']> = Extract<Objective, { kind: Kind }>;
export type MarkedObjective = ObjectiveOf<'hold' | 'loot' | 'wreck'>;
export type Spot = z.infer<typeof spotSchema>;
export type ScenarioInPlay = z.infer<typeof scenarioInPlaySchema>;

export function objectivesOf<Kind extends Objective['kind']>(
  { objectives }: Terms,
  ...kinds: Kind[]
): ObjectiveOf<Kind>[] {
  return objectives.filter((objective): objective is ObjectiveOf<Kind> =>
    kinds.some((kind) => kind === objective.kind),
  );
}

/** Those that are about pieces on the table. */
export function markedObjectives(terms: Terms): MarkedObjective[] {
  return objectivesOf(terms, 'hold', 'loot', 'wreck');
}

/** House rule: the attackers' allies attack with them. */
export function roleOf(
  battle: Sides,
  { attackerSideId }: Pick<ScenarioInPlay, 'attackerSideId'>,
  sideId: string,
): Role {
  return areAllied(battle, sideId, attackerSideId) ? 'attackers' : 'defenders';
}

export function canScore(
  battle: Sides,
  play: ScenarioInPlay,
  { scoredBy }: Objective,
  sideId: string,
): boolean {
  return scoredBy === 'all' || scoredBy === roleOf(battle, play, sideId);
}

export function hasNamedFigures({ objectives }: Terms): boolean {
  return objectives.some((objective) => 'who' in objective && objective.who === 'named');
}

/** Whether it matters which side attacks. */
export function hasAttackers({ deployment, objectives, effects = [], secretBriefings = {} }: Terms): boolean {
  return (
    Object.values(secretBriefings).some(Boolean) ||
    effects.length > 0 ||
    ['raiders', 'zones'].includes(deployment) ||
    objectives.some(({ scoredBy }) => scoredBy !== 'all')
  );
}
