import type { z } from 'zod';
import { type Phrase, phraseText } from '../geometry/phrase';
import type { Chance } from './chance';
import type { EventData, GameEvent, WhoDidWhat } from './events';
import type { Question } from './questions';
import type { Seating } from './seats';

export interface GameState {
  chance: Chance;
}

export interface DiceRequest {
  sides: number;
  count: number;
  /** Who rolls and what for: "Deputy tests Agility". */
  purpose: string;
  /** The lowest face that passes, where the roll is a test. */
  needs?: number;
  /** The modifiers and odds behind the roll. */
  working?: string;
}

/** What a rule may ask of the engine while it applies a command. */
export interface Referee {
  /** False in a run with no history, where a rule may skip the work of wording what nobody will read. */
  readonly keepsEvents: boolean;
  /** The last roll was part of an outcome that the players gave whole, so nothing may tell how many dice passed. */
  readonly knowsOnlyOutcome?: boolean;
  /** Drops the rest of that outcome, so that the rolls still to come are asked for. */
  forgetOutcome?(): void;
  /** App dice or the player's typed dice: a rule cannot tell which. */
  roll(request: DiceRequest): number[];
  /** Asks a seat in mid-step, and gives the chosen option's id. Nothing is logged of it. */
  choose(question: Question): string;
  tell(text: string, gist?: WhoDidWhat): void;
  /** Keeps an event as data, with its sentence beside it for readers that do not know the game. */
  report(data: EventData, sentence: Phrase): void;
  record(event: GameEvent): void;
  /** Names the step for Undo. A step with no label is named by its first event. */
  label(words: Phrase): void;
  /** Refuses for this reason, if there is one, unless the player has said "Allow anyway". */
  refuseUnlessWaived(reason: Phrase | null): void;
  /** Refuses a command that makes no sense, and so cannot be allowed. */
  refuse(reason: Phrase): never;
}

export interface Game<State extends GameState, Command, View = unknown> extends Seating<
  State,
  Command,
  View
> {
  id: string;
  stateSchema: z.ZodType<State>;
  /** Changes the state: an Immer draft in a step, a plain object in a `Run`. It never puts one object in two places. */
  apply(state: State, command: Command, referee: Referee): void;
  /** The parts, besides `rules`, that a cache is keyed on. A `Run` keeps them frozen. */
  cachedParts?(state: State): object[];
  /** What a list of saved games shows. */
  summarize(state: State): GameSummary;
}

export interface GameSummary {
  title: string;
  /** "Turn 3", or the result. */
  progress: string;
  finished: boolean;
}

/** Refuses from any depth of a rule; `step` turns it into its answer. */
export class Refusal extends Error {
  constructor(
    readonly reason: Phrase,
    readonly waivable = false,
  ) {
    super(phraseText(reason));
  }
}
