import { z } from 'zod';
import { chanceSchema } from '../../engine/chance';
import { byType } from '../../engine/command-schema';
import { pointSchema } from '../../geometry/point';
import { tableSchema } from '../../table/table';
import { terrainPieceSchema } from '../../table/terrain';
import { figureChangesSchema } from './by-hand/figure-edits';
import { playerCommandSchema } from './by-hand/player-edits';
import { switchKeys } from './by-hand/table-options';
import { loadHouseRules } from './rules/house-rules';
import { scenarioCommandSchema } from './scenario/play';
import { EDGES, figureSchema } from './state/battle-state';
import { characterSchema, statSchema } from './state/character';
import { ruleSetSchema } from './state/rule-set';
import { statusMarkerSchema } from './state/status-marker';

const id = z.string();
/** Which of the side's players it is for. Left out, the house rule picks. */
const playerId = id.optional();
const slot = z.int().nonnegative();

const readingSchema = z.lazy(() =>
  z.object({
    inches: z.number().nonnegative().optional(),
    band: z.enum(['point-blank', 'short', 'long']).optional(),
    cover: terrainPieceSchema.shape.cover.or(z.literal('blocked')).optional(),
  }),
);

/** One figure's action, on its own card, on orders, or free from a special card. */
const actionSchema = z.lazy(() => {
  const reading = readingSchema.optional();
  const roof = z.boolean().optional();
  const fight = {
    targetId: id,
    attackerSlot: slot.optional(),
    defenderSlot: slot.optional(),
    reading,
    corners: z.array(pointSchema).optional(),
  };
  return byType(
    {
      move: { waypoints: z.array(pointSchema), roof },
      shoot: { slot, targetId: id, reading },
      reload: { slot },
      hide: {},
      charge: fight,
      scrap: fight,
      'break-away': {},
      recover: {},
      mount: { horseId: id, reading },
      dismount: {},
      throw: { slot, at: pointSchema.optional(), roof },
      'clear-jam': { slot },
      deputize: { targetId: id, reading },
      other: { text: z.string() },
    },
    { figureId: id },
  );
});

const playSchema = z.lazy(() =>
  byType({
    deploy: {
      deployment: z.discriminatedUnion('kind', [
        z.object({ kind: z.literal('edges') }),
        z.object({ kind: z.literal('buildings') }),
        z.object({ kind: z.literal('raiders'), sideId: id, edge: z.enum(EDGES).optional() }),
      ]),
    },
    draw: { cardId: id.optional() },
    'put-back': { cardId: id },
    'skip-card': { cardId: id },
    'end-activation': {},
    'end-turn': {},
    'trade-for-special': {},
    'play-on': {},
    command: { readings: z.record(id, readingSchema).optional() },
    'play-special': {
      sideId: id,
      cardId: id,
      targetId: id.optional(),
      slot: slot.optional(),
      at: pointSchema.optional(),
    },
    'resolve-blast': { caughtIds: z.array(id) },
    'snake-strike': { snakeId: id, figureId: id, reading: readingSchema.optional() },
    test: { figureId: id, stat: statSchema, modifier: z.number() },
    'call-result': { winnerSideId: id.nullable() },
  }),
);

const byHandSchema = z.lazy(() =>
  byType({
    place: {
      pieceId: id,
      to: pointSchema,
      facingDegrees: z.number().optional(),
      roof: z.boolean().optional(),
    },
    seen: {
      pieceId: id,
      to: pointSchema.nullable(),
      isCorrection: z.boolean().optional(),
      roof: z.boolean().optional(),
    },
    'place-group': { pieceIds: z.array(id), byInches: pointSchema },
    'edit-figure': { figureId: id, changes: figureChangesSchema },
    'assign-card': { figureId: id, card: figureSchema.shape.card },
    'set-mount': { figureId: id, horseId: id.nullable() },
    'set-opponents': { figureId: id, opponentIds: z.array(id) },
    'one-move': {},
    'set-actions-left': { actionsLeft: z.number() },
    'add-figure': { sideId: id, playerId, character: characterSchema, at: pointSchema.optional() },
    'add-animal': { kind: z.enum(['horse', 'snake']), at: pointSchema.optional() },
    'set-animal-alive': { animalId: id, alive: z.boolean() },
    'remove-piece': { pieceId: id },
    'draw-special': { sideId: id, playerId },
    'ask-again': { sideId: id, playerId },
    'move-special': { sideId: id, playerId, cardId: id, to: z.enum(['hand', 'discard']) },
    'set-options': {
      options: z
        .object({
          title: z.string(),
          dice: chanceSchema.shape.dice,
          realDeck: z.boolean(),
          mapped: z.boolean(),
        })
        .partial(),
    },
    'set-switch': { key: z.enum(switchKeys(loadHouseRules().settings)), on: z.boolean() },
    'correct-rules': { rules: ruleSetSchema },
    'leave-status-marker': {
      marker: statusMarkerSchema.pick({ name: true, on: true, until: true }),
      /** The special card that is played to leave it. */
      playing: z.object({ sideId: id, cardId: id }).optional(),
    },
    'adjust-test': {
      pieceId: id,
      stat: statSchema,
      modifier: z.int().optional(),
      dice: z.int().optional(),
      reroll: z.enum(['one', 'all']).optional(),
      reason: z.string().optional(),
    },
    'remove-status-marker': { markerId: id },
    'pin-ruler': { from: pointSchema, to: pointSchema, corners: z.array(pointSchema).optional() },
    'set-door': { pieceId: id, index: z.int(), open: z.boolean() },
    'unpin-ruler': { rulerId: id },
    'edit-table': {
      ...tableSchema.omit({ terrain: true }).partial().shape,
      label: z.string(),
      put: z.array(terrainPieceSchema).optional(),
      removeIds: z.array(id).optional(),
    },
    note: { text: z.string() },
  }),
);

export const battleCommandSchema = z.lazy(() =>
  z.union([actionSchema, playSchema, byHandSchema, scenarioCommandSchema, playerCommandSchema]),
);

export type BattleCommand = z.infer<typeof battleCommandSchema>;
