import { z } from 'zod';
import { nameSchema } from '../../../reading/names';
import { markSchema } from '../../../reading/rules-data';
import { terrainPieceSchema } from '../../../table/terrain';

export const SCENARIO_LIMITS = {
  briefingLength: 1000,
  markerNameLength: 40,
  objectives: 10,
  spots: 9,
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
  z.object({ kind: z.literal('take-down'), ...scoredFields, who: z.enum(['anyone', 'named']) }),
  z.object({ kind: z.literal('get-away'), ...scoredFields, who: z.enum(['anyone', 'named']) }),
  z.object({ kind: z.literal('standing'), ...scoredFields, who: z.enum(['anyone', 'named', 'lawmen']) }),
]);

/** A scenario apart from any table of its own. */
export const termsSchema = z.object({
  id: z.string(),
  name: nameSchema,
  mark: markSchema,
  briefing: z.string().max(SCENARIO_LIMITS.briefingLength),
  deployment: z.enum(['edges', 'buildings', 'raiders']),
  turnLimit: z.int().min(1).max(SCENARIO_LIMITS.turns).nullable(),
  /** It ends with the turn in which a side has this many. */
  targetPoints: z.int().min(1).max(SCENARIO_LIMITS.targetPoints).nullable(),
  /** The edge by which a figure gets away, seen from its side's own. */
  exit: z.enum(['own', 'opposite', 'any']),
  /** How near a figure must be to pick up loot, or to an edge to get away. */
  reachInches: inchesSchema,
  objectives: z.array(objectiveSchema).min(1).max(SCENARIO_LIMITS.objectives),
});

/** Points that stay scored, whatever happens next. */
const awardSchema = z.object({ sideId: z.string(), points: z.int(), reason: z.string() });

export const scenarioInPlaySchema = z.object({
  terms: termsSchema,
  attackerSideId: z.string(),
  /** Each side's named figure, by their ids. */
  namedIds: z.record(z.string(), z.string()),
  /** For each objective in turn, its markers and buildings. An older save has none, and finds them by name. */
  pieceIds: z.array(z.array(z.string())).optional(),
  /** The players' word on who holds a piece, which overrules the map. Null is nobody. */
  claims: z.record(z.string(), z.string().nullable()),
  /** Loot leaves the table while it is carried. */
  carried: z.array(z.object({ piece: terrainPieceSchema, figureId: z.string() })),
  awards: z.array(awardSchema),
  lastScoredTurn: z.int().nonnegative(),
  isOver: z.boolean(),
});

export type Terms = z.infer<typeof termsSchema>;
export type Objective = z.infer<typeof objectiveSchema>;
export type ObjectiveOf<Kind extends Objective['kind']> = Extract<Objective, { kind: Kind }>;
export type MarkedObjective = ObjectiveOf<'hold' | 'loot'>;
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

export function canScore(
  { attackerSideId }: ScenarioInPlay,
  { scoredBy }: Objective,
  sideId: string,
): boolean {
  return scoredBy === 'all' || (scoredBy === 'attackers') === (sideId === attackerSideId);
}

export function hasNamedFigures({ objectives }: Terms): boolean {
  return objectives.some((objective) => 'who' in objective && objective.who === 'named');
}

/** Whether it matters which side attacks. */
export function hasAttackers({ deployment, objectives }: Terms): boolean {
  return deployment === 'raiders' || objectives.some(({ scoredBy }) => scoredBy !== 'all');
}
