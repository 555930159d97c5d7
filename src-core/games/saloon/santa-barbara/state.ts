import { z } from 'zod';
import { chanceSchema } from '../../../engine/chance';
import { seatSchema } from '../saloon-game';
import { playerCounts } from '../player-counts';
import { byId, type Rules, rulesSchema } from './rule-set';
import { sheetSchema } from './sheet';
import type { TakenName } from './sheet-limits';

export const GANGS = [0, 1] as const;
export const PLAYERS = playerCounts('santa-barbara');
export const MOST_PER_GANG = PLAYERS.most / GANGS.length;

export const gangSchema = z.literal(GANGS);
const tally = z.int().nonnegative();

export const orderSchema = z.discriminatedUnion('action', [
  z.object({ action: z.enum(['shoot', 'run', 'aim']), targetId: z.int() }),
  z.object({ action: z.literal('cover'), coverId: z.int() }),
  z.object({ action: z.literal('item'), itemId: z.string() }),
  z.object({ action: z.enum(['reload', 'wait', 'withdraw']) }),
]);

const playerSchema = seatSchema.extend({ id: z.int(), gang: gangSchema, kills: tally, deaths: tally });

const fighterSchema = z.object({
  /** The place in the order of joining, from 1. */
  id: z.int(),
  playerId: z.int(),
  gang: gangSchema,
  sheet: sheetSchema,
  health: z.int().positive(),
  loaded: tally,
  spare: tally,
  usedItems: z.array(z.string()),
  aimingAt: z.int().nullable(),
  coverId: z.int().nullable(),
  running: z.boolean(),
  order: orderSchema.nullable(),
});

const coverSchema = z.object({ id: z.int(), gang: gangSchema, kind: z.string(), toughness: tally });

export const gangMatchSchema = z.object({
  chance: chanceSchema,
  rules: rulesSchema,
  /** Null for a match that runs until the referee ends it. */
  killsToWin: z.int().positive().nullable(),
  /** The turn whose actions are being collected, or the last of a finished match. */
  turn: z.int().positive(),
  over: z.boolean(),
  kills: z.tuple([tally, tally]),
  players: z.array(playerSchema),
  /** The living, in the order that they joined. */
  fighters: z.array(fighterSchema),
  /** `sheet` is the last one played until `ready`, and the next one from then on. */
  waitlist: z.array(z.object({ playerId: z.int(), sheet: sheetSchema, ready: z.boolean() })),
  /** Of characters who have gone to the waitlist. A match saved by the first release has no list. */
  retiredNames: z.array(z.string()).optional(),
  covers: z.array(coverSchema),
  lastIds: z.object({ player: tally, fighter: tally, cover: tally }),
});

export type GangMatch = z.infer<typeof gangMatchSchema>;
export type Gang = z.infer<typeof gangSchema>;
export type Order = z.infer<typeof orderSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Fighter = z.infer<typeof fighterSchema>;
export type Cover = z.infer<typeof coverSchema>;

export function gangName(rules: Rules, gang: Gang): string {
  return rules.settings.gangs.value[gang];
}

export function findFighter(match: GangMatch, id: number | null): Fighter | undefined {
  return match.fighters.find((fighter) => fighter.id === id);
}

/** The player's living character. */
export function fighterOf(match: GangMatch, playerId: number): Fighter | undefined {
  return match.fighters.find((fighter) => fighter.playerId === playerId);
}

export function waitlistEntry(
  match: GangMatch,
  playerId: number | null,
): GangMatch['waitlist'][number] | undefined {
  return match.waitlist.find((entry) => entry.playerId === playerId);
}

export function playerOf(match: GangMatch, { playerId }: { playerId: number }): Player {
  return byId(match.players, playerId);
}

export function enemiesOf(match: GangMatch, { gang }: Fighter): Fighter[] {
  return match.fighters.filter((other) => other.gang !== gang);
}

/** The latest to join acts first. */
export function actingOrder(match: GangMatch): Fighter[] {
  return match.fighters.toReversed();
}

export function actsBefore(one: Fighter, other: Fighter): boolean {
  return one.id > other.id;
}

/** The names that this player's next sheet cannot have. A sheet of theirs that is yet to ride in may keep its own. */
export function takenNames(match: GangMatch, playerId: number | null): TakenName[] {
  const waiting = match.waitlist.filter((entry) => !entry.ready || entry.playerId !== playerId);
  return [
    ...match.fighters.map(({ sheet }) => ({ name: sheet.name })),
    ...waiting.map(({ sheet, ready }) => ({ name: sheet.name, isRetired: !ready })),
    ...(match.retiredNames ?? []).map((name) => ({ name, isRetired: true })),
  ];
}
