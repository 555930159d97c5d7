import type { Phrase } from '../geometry/phrase';
import type { GameEvent } from './events';
import type { DiceRequest, Game, GameState } from './game';
import { advance, type Timeline } from './history';
import { seekIfSound } from './sound-seek';
import type { Viewer } from './seats';
import { step, type StepOptions } from './step';

/** The laptop, which may do anything, for anyone. */
const HOST = Symbol('host');

/** The host, or a seat's id. */
type Giver = typeof HOST | string;

export interface HostOptions {
  /** Asks for real dice this once, whatever the game's setting. */
  typeDice?: boolean;
  /** Has the app roll this once, whatever the game's setting. */
  appRolls?: boolean;
  /** Called when the step completes, even after "Allow anyway" or typed dice. */
  ondone?: () => void;
}

export interface Refused {
  reason: string;
  /** The reason again, where it holds a length. */
  phrase?: Phrase;
  waivable: boolean;
}

export interface PendingRoll {
  request: DiceRequest;
  eventsSoFar: GameEvent[];
}

export type Answer = { outcome: 'done' | 'needs' } | ({ outcome: 'refused' } & Refused);

/** It is always run again from its start, so going back a die is running it with one face fewer. */
interface Attempt<Command> {
  giver: Giver;
  command: Command;
  options: StepOptions;
  ondone?: () => void;
}

interface Waiting<Command> {
  attempt?: Attempt<Command>;
  refusal?: Refused;
  roll?: PendingRoll;
}

function refused(reason: string): Answer {
  return { outcome: 'refused', reason, waivable: false };
}

/** A game in play, with no screen: its timeline, and the command that is waiting on a player. */
export class Match<State extends GameState, Command, View = unknown> {
  private waiting: Waiting<Command> = {};
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly game: Game<State, Command, View>,
    private played: Timeline<State>,
  ) {}

  /** Holds every secret, as do its patches. Anyone but the host gets `viewFor`. */
  get timeline(): Timeline<State> {
    return this.played;
  }

  get state(): State {
    return this.played.state;
  }

  /** The host's own. A seat's refusal is only answered to it, since the reason may name a secret. */
  get refusal(): Refused | null {
    return this.waiting.refusal ?? null;
  }

  get pendingRoll(): PendingRoll | null {
    return this.waiting.roll ?? null;
  }

  viewFor(viewer: Viewer): View {
    return this.game.view(this.state, viewer);
  }

  /** Hears of each change to the timeline or to what is waited for. Returns the way to stop. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** The host's command. The compiler has checked its shape, so a bad value gets the rule's own refusal. */
  run(command: Command, { typeDice, appRolls, ondone }: HostOptions = {}): Answer {
    const options = typeDice ? { faces: [] } : { rollTheRest: appRolls };
    return this.attempt({ giver: HOST, command, options, ondone }, HOST);
  }

  /** Whatever a seat has sent. If it is refused, nothing changes for anyone. */
  runFor(seatId: string, sent: unknown): Answer {
    const { game, state } = this;
    if (!game.seats(state).some(({ id }) => id === seatId)) return refused('That seat is not in this game.');
    const parsed = game.commandSchema.safeParse(sent);
    if (!parsed.success) return refused('That is not a command of this game.');
    const command = parsed.data as Command;
    const objection = this.pendingRoll ? 'Wait for the dice.' : game.whyNotSeat(state, seatId, command);
    return objection ? refused(objection) : this.attempt({ giver: seatId, command, options: {} }, seatId);
  }

  /** The host's alone. */
  allowAnyway(): void {
    const { attempt, refusal } = this.waiting;
    if (attempt && refusal?.waivable) this.resume(attempt, { waive: true }, HOST);
  }

  supplyFaces(faces: readonly number[], giver: Giver = HOST): Answer {
    return this.answerRoll({ faces: [...(this.waiting.attempt?.options.faces ?? []), ...faces] }, giver);
  }

  rollForMe(giver: Giver = HOST): Answer {
    return this.answerRoll({ rollTheRest: true }, giver);
  }

  /** Drops what is waiting. A seat can drop only its own command. */
  dismiss(giver: Giver = HOST): void {
    if (this.mayAnswer(giver)) this.change(this.played, {});
  }

  undo(): void {
    this.travel(-1, 'undone');
  }

  redo(): void {
    this.travel(1, 'redone');
  }

  private mayAnswer(giver: Giver): boolean {
    return giver === HOST || giver === this.waiting.attempt?.giver;
  }

  private answerRoll(more: StepOptions, giver: Giver): Answer {
    const { attempt, roll } = this.waiting;
    if (!attempt || !roll || !this.mayAnswer(giver)) return refused('No roll is waiting for you.');
    return this.resume(attempt, more, giver);
  }

  private travel(steps: number, verb: string): void {
    const moved = seekIfSound(this.game.stateSchema, this.played, this.played.cursor + steps);
    if (moved) return this.change(moved, {});
    const reason = `That step cannot be ${verb}: its record in the saved file is damaged. You can play on from here.`;
    this.change(this.played, { refusal: { reason, waivable: false } });
  }

  private resume(attempt: Attempt<Command>, more: StepOptions, asker: Giver): Answer {
    return this.attempt({ ...attempt, options: { ...attempt.options, ...more } }, asker);
  }

  private attempt(attempt: Attempt<Command>, asker: Giver): Answer {
    const { played } = this;
    const result = step(this.game, played.state, attempt.command, attempt.options);
    if (result.outcome === 'refused') {
      if (asker !== HOST) return { ...result, waivable: false };
      const { reason, phrase, waivable } = result;
      this.change(played, { attempt, refusal: { reason, phrase, waivable } });
      return result;
    }
    if (result.outcome === 'needs') {
      this.change(played, { attempt, roll: { request: result.request, eventsSoFar: result.eventsSoFar } });
    } else {
      const didSomething = result.state !== played.state || result.entry.events.length > 0;
      this.change(didSomething ? advance(played, result.state, result.entry) : played, {});
      attempt.ondone?.();
    }
    return { outcome: result.outcome };
  }

  private change(timeline: Timeline<State>, waiting: Waiting<Command>): void {
    const { refusal, pendingRoll, played } = this;
    this.played = timeline;
    this.waiting = waiting;
    if (timeline === played && this.refusal === refusal && this.pendingRoll === pendingRoll) return;
    for (const listener of [...this.listeners]) listener();
  }
}
