import { freeze } from 'immer';
import type { Phrase } from '../geometry/phrase';
import { rollFaces } from './chance';
import { type Game, type GameState, type Referee, Refusal } from './game';
import { isBranch } from './patches';
import { chooseDefault, type Chooser, hasOption, NO_SUCH_OPTION } from './questions';
import { type Refused, refusedBy, step, type StepOptions } from './step';

export type RunResult = { outcome: 'done' } | Refused;

type RunOptions = Pick<StepOptions, 'waive'>;

/** A deep copy that shares the given parts. structuredClone can share none, and is several times slower. */
export function copied<Value>(value: Value, shared: readonly unknown[] = []): Value {
  if (!isBranch(value) || shared.includes(value)) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => copied(item, shared)) as Value;
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (isBranch(copy[key])) copy[key] = copied(copy[key], shared);
  return copy as Value;
}

function ignore(): void {
  // Nobody reads a run's events.
}

/** Keeps each answer in `answers`, and gives those again first, so that a replay never asks the chooser twice. */
function remembering(chooser: Chooser, answers: string[]): Chooser {
  let asked = 0;
  return (question) => (answers[asked++] ??= chooser(question));
}

function silentReferee(state: GameState, { waive }: RunOptions, chooser: Chooser): Referee {
  return {
    keepsEvents: false,
    roll: ({ sides, count }) => (count === 0 ? [] : rollFaces(state.chance, sides, count)),
    choose(question) {
      const answer = chooser(question);
      if (!hasOption(question, answer)) throw new Refusal(NO_SUCH_OPTION);
      return answer;
    },
    tell: ignore,
    report: ignore,
    record: ignore,
    label: ignore,
    refuseUnlessWaived(reason: Phrase | null) {
      if (reason !== null && !waive) throw new Refusal(reason, true);
    },
    refuse(reason: Phrase) {
      throw new Refusal(reason);
    },
  };
}

/**
 * A game played on a plain object, with no history and no events, for search and simulation. The app rolls every die,
 * and `chooser` answers every question.
 * It passes through the same states as `step` with `rollTheRest`, and never changes the state that it began from.
 */
export class Run<State extends GameState, Command> {
  private live: State;
  /** Nothing records what a command changed, so one that fails half-way is taken back by playing again from here. */
  private checkpoint: State;
  private played: [Command, RunOptions, answers: string[]][] = [];

  constructor(
    private readonly game: Game<State, Command>,
    start: State,
    private readonly chooser: Chooser = chooseDefault,
  ) {
    this.checkpoint = this.copyOf(start);
    this.live = this.copyOf(start);
  }

  /** Changed in place or replaced by each `play`: read it afresh, and keep no part of it. */
  get state(): State {
    return this.live;
  }

  /** The state as it stands, to keep. */
  snapshot(): State {
    return this.copyOf(this.live);
  }

  /** A refused command changes nothing, but costs the steps since the last one over again. */
  play(given: Command, options: RunOptions = {}): RunResult {
    // A command may point into the state, and a rule may put part of a command there.
    const command = copied(given);
    const answers: string[] = [];
    try {
      this.apply(this.live, command, options, answers);
      this.played.push([command, options, answers]);
      return { outcome: 'done' };
    } catch (error) {
      for (const played of this.played) this.apply(this.checkpoint, ...played);
      this.played = [];
      this.live = this.copyOf(this.checkpoint);
      return error instanceof Refusal ? refusedBy(error) : this.playOnDraft(command, { ...options, answers });
    }
  }

  /** For the rare rule that writes to a frozen part. A rule's own fault is thrown again from here. */
  private playOnDraft(command: Command, options: StepOptions): RunResult {
    const result = step(this.game, this.snapshot(), command, {
      ...options,
      rollTheRest: true,
      chooser: this.chooser,
    });
    if (result.outcome === 'refused') return result;
    if (result.outcome === 'done')
      [this.checkpoint, this.live] = [this.copyOf(result.state), this.copyOf(result.state)];
    return { outcome: 'done' };
  }

  private apply(state: State, command: Command, options: RunOptions, answers: string[]): void {
    this.game.apply(
      state,
      copied(command),
      silentReferee(state, options, remembering(this.chooser, answers)),
    );
    this.freezeShared(state);
  }

  /** Frozen, they can be shared between runs, and no cache keyed on one can go stale. */
  private freezeShared(state: State): unknown[] {
    const parts = ['rules' in state ? state.rules : null, ...(this.game.cachedParts?.(state) ?? [])];
    return parts.map((part) => freeze(part, true));
  }

  private copyOf(state: State): State {
    return copied(state, this.freezeShared(state));
  }
}
