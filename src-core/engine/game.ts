import type { z } from 'zod';
import type { Chance } from './chance';
import type { GameEvent, Gist } from './events';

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
  /** App dice or the player's typed dice: a rule cannot tell which. */
  roll(request: DiceRequest): number[];
  tell(text: string, gist?: Gist): void;
  record(event: GameEvent): void;
  /** Names the step for Undo. A step with no label is named by its first event. */
  label(text: string): void;
  /** Refuses for this reason, if there is one, unless the player has said "Allow anyway". */
  refuseUnlessWaived(reason: string | null): void;
  /** Refuses a command that makes no sense, and so cannot be allowed. */
  refuse(reason: string): never;
}

export interface Game<State extends GameState, Command> {
  id: string;
  stateSchema: z.ZodType<State>;
  /** Changes an Immer draft of the state. */
  apply(state: State, command: Command, referee: Referee): void;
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
    reason: string,
    readonly waivable = false,
  ) {
    super(reason);
  }
}
