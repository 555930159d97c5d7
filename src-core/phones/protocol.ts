import type { Patch } from 'immer';
import { z } from 'zod';
import type { GameEvent } from '../engine/events';
import type { DiceRequest } from '../engine/game';
import { hearsaySchema } from '../engine/hearsay';
import type { Question } from '../engine/questions';
import type { GameSeat, Grants } from '../engine/seats';
import type { PassCount, TableOutcome } from '../games/skedaddle/flow/table-outcomes';
import type { Battle } from '../games/skedaddle/state/battle-state';
import type { Phrase } from '../geometry/phrase';
import { MOST_MESSAGE_BYTES } from './limits';

// Every message is JSON text. The phone's page imports only types from here, so it loads no schema.

const idSchema = z.string().min(1).max(100);

/** A phone makes its token before it asks for a seat, so a lost reply cannot lock it out. */
export const seatTokenSchema = z.string().regex(/^[\w-]{22,64}$/);

const playSchema = z.discriminatedUnion('type', [
  // `Match.runFor` checks the command against the game's own schema.
  z.object({ type: z.literal('run'), command: z.unknown(), anyway: z.boolean().optional() }),
  z.object({ type: z.literal('faces'), faces: z.array(z.int()).min(1).max(100) }),
  z.object({ type: z.literal('roll-for-me') }),
  z.object({ type: z.literal('say'), hearsay: hearsaySchema }),
  z.object({ type: z.literal('choose'), optionId: z.string().max(500) }),
  z.object({ type: z.literal('take-back-die') }),
  z.object({ type: z.literal('cancel-roll') }),
  z.object({ type: z.literal('take-back') }),
]);

const photoPartSchema = z.object({
  type: z.literal('photo'),
  index: z.int().nonnegative(),
  isLast: z.boolean(),
  base64: z.base64().min(1).max(MOST_MESSAGE_BYTES),
});

const wishSchema = z.discriminatedUnion('type', [
  playSchema,
  photoPartSchema,
  z.object({ type: z.literal('take'), seatId: idSchema }),
  z.object({ type: z.literal('leave') }),
]);

/** Which view a phone holds: the room's run, and how many times the game has changed in it. */
const momentSchema = z.object({ run: idSchema, revision: z.int().nonnegative() });

export const phoneMessageSchema = z.discriminatedUnion('type', [
  /** Asks for the whole scene. */
  z.object({ type: z.literal('hello'), token: seatTokenSchema }),
  z.object({ type: z.literal('ping') }),
  /** Sent again, with the same id, until a scene holds its reply. */
  z.object({ type: z.literal('request'), id: idSchema, against: momentSchema, wish: z.unknown() }),
]);

export function parseWish(sent: unknown): Wish | undefined {
  return wishSchema.safeParse(sent).data;
}

export type Play = z.infer<typeof playSchema>;
export type PhotoPart = z.infer<typeof photoPartSchema>;
export type Wish = z.infer<typeof wishSchema>;
export type Moment = z.infer<typeof momentSchema>;
export type PhoneMessage = z.infer<typeof phoneMessageSchema>;

/** Which of the two links let a connection in. */
export type Role = 'player' | 'watcher';

export interface SeatOnOffer extends GameSeat {
  isTaken: boolean;
}

/** What one step told the table. */
export interface LogStep {
  /** Its place in the battle's history, from 1. */
  id: number;
  events: GameEvent[];
}

export interface PhoneRoll {
  request: DiceRequest;
  /** Those of its dice that have been given already. */
  faces: number[];
  /** This seat began it, and so may answer it. Nobody else is sent offers. */
  isYours: boolean;
  outcomes: TableOutcome[];
  passCounts: PassCount[];
  mayTakeBackDie: boolean;
  mayCancel: boolean;
}

export interface PhoneQuestion extends Question {
  isYours: boolean;
}

export interface PhoneRefusal {
  reason: string;
  /** The reason again, where it holds a length. */
  phrase?: Phrase;
  /** The rules can waive it, and the laptop lets this seat do so. */
  waivable: boolean;
}

export interface Reply {
  id: string;
  refusal: PhoneRefusal | null;
}

/** All that a viewer may know of the game. */
export interface Sight {
  /** While a question waits, the battle in mid-step. */
  view: Battle | null;
  /** The latest steps, oldest first. */
  log: LogStep[];
  /** What the waiting command has told so far. */
  eventsSoFar: GameEvent[];
  pendingRoll: PhoneRoll | null;
  question: PhoneQuestion | null;
}

/** All that one connection is told. */
export interface Scene extends Sight {
  moment: Moment;
  role: Role;
  title: string;
  isDoorShut: boolean;
  seats: SeatOnOffer[];
  seatId: string | null;
  grants: Grants;
  /** The name of the step that this seat may take back. */
  takeBackLabel: Phrase | null;
  reply: Reply | null;
}

/** Serials rise within a run. A patch is between two scenes of one connection, and never from the history. */
export type LaptopMessage =
  | { type: 'whole'; serial: number; scene: Scene }
  | { type: 'patch'; serial: number; from: number; patches: Patch[] }
  | { type: 'pong'; serial: number; run: string };
