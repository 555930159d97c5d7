import type { Phrase } from '../geometry/phrase';
import type { Game, GameState } from './game';
import { advance, type Timeline } from './history';
import { seekIfSound } from './sound-seek';
import type { Viewer } from './seats';
import { ShelvedRedos } from './shelved-redos';
import { type DiceWanted, step, type StepOptions } from './step';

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

export interface PendingRoll extends DiceWanted {
  /** Every die given so far, for this roll and those before it in the same command. */
  given: readonly number[];
  /** Dice that Undo has taken back, in the order that Redo would give them again. */
  takenBack: readonly number[];
  /** The timeline's cursor when a die last came or went. Steps taken since are undone before any die is. */
  cursor: number;
}

export type Answer = { outcome: 'done' | 'needs' } | ({ outcome: 'refused' } & Refused);

/** It is always run again from its start, so going back a die is running it with one face fewer. */
interface Attempt<Command> {
  giver: Giver;
  command: Command;
  options: StepOptions;
  takenBack?: readonly number[];
  ondone?: () => void;
}

interface Rolling<Command> {
  attempt: Attempt<Command>;
  roll: PendingRoll;
}

interface Waiting<Command> {
  rolling?: Rolling<Command>;
  refusal?: Refused;
  /** What "Allow anyway" does. */
  overrule?: () => void;
}

function refused(reason: string): Answer {
  return { outcome: 'refused', reason, waivable: false };
}

function withOptions<Command>(attempt: Attempt<Command>, more: StepOptions): Attempt<Command> {
  return { ...attempt, options: { ...attempt.options, ...more } };
}

function stillRolling({ request }: PendingRoll): string {
  return `Finish or cancel this roll first: ${request.purpose}.`;
}

/** A game in play, with no screen: its timeline, and the command that is waiting on a player. */
export class Match<State extends GameState, Command, View = unknown> {
  private waiting: Waiting<Command> = {};
  private readonly shelvedRedos = new ShelvedRedos();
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
    return this.waiting.rolling?.roll ?? null;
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
    return this.attempt({ giver: HOST, command, options, ondone }, HOST, this.waiting.rolling);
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
    if (this.refusal?.waivable) this.waiting.overrule?.();
  }

  supplyFaces(faces: readonly number[], giver: Giver = HOST): Answer {
    return this.answerRoll({ faces: [...(this.pendingRoll?.given ?? []), ...faces] }, giver);
  }

  rollForMe(giver: Giver = HOST): Answer {
    return this.answerRoll({ rollTheRest: true }, giver);
  }

  /** Goes back one die, into the roll before if need be. */
  takeBackDie(giver: Giver = HOST): void {
    const { given = [], takenBack = [] } = this.pendingRoll ?? {};
    if (given.length > 0)
      this.answerRoll({ faces: given.slice(0, -1) }, giver, [...given.slice(-1), ...takenBack]);
  }

  /** Drops the refusal or, where there is none, the roll. A seat can drop only its own roll. */
  dismiss(giver: Giver = HOST): void {
    if (giver === HOST && this.refusal) this.dismissRefusal();
    else if (this.mayAnswer(giver)) this.change(this.played, {});
  }

  /** Leaves a roll in progress as it is. */
  dismissRefusal(): void {
    this.change(this.played, { rolling: this.waiting.rolling });
  }

  /** For a screen that would begin another command. Says whether a roll is in the way, having told the host. */
  objectIfRolling(): boolean {
    const { rolling } = this.waiting;
    if (rolling)
      this.change(this.played, { rolling, refusal: { reason: stillRolling(rolling.roll), waivable: false } });
    return rolling !== undefined;
  }

  /** Takes back whatever came last: a step, a die, or a roll that has no dice yet. */
  undo(): void {
    const { rolling } = this.waiting;
    if (!rolling || rolling.roll.cursor < this.played.cursor) this.travel(-1, rolling);
    else if (rolling.roll.given.length > 0) this.takeBackDie();
    else this.change(this.played, {});
  }

  /** Gives again a die that was taken back. It never drops dice in order to redo a step. */
  redo(): void {
    const { given = [], takenBack = [] } = this.pendingRoll ?? {};
    const [face, ...later] = takenBack;
    if (face !== undefined) this.answerRoll({ faces: [...given, face] }, HOST, later);
    else if (given.length === 0) this.travel(1);
  }

  private mayAnswer(giver: Giver): boolean {
    return giver === HOST || giver === this.waiting.rolling?.attempt.giver;
  }

  private answerRoll(more: StepOptions, giver: Giver, takenBack: readonly number[] = []): Answer {
    const { rolling } = this.waiting;
    if (!rolling || !this.mayAnswer(giver)) return refused('No roll is waiting for you.');
    return this.attempt({ ...withOptions(rolling.attempt, more), takenBack }, giver);
  }

  private travel(steps: -1 | 1, rolling?: Rolling<Command>): void {
    const moved = seekIfSound(this.game.stateSchema, this.played, this.played.cursor + steps);
    if (moved) return this.change(steps < 0 ? this.shelvedRedos.restore(moved) : moved, { rolling });
    const verb = steps < 0 ? 'undone' : 'redone';
    const reason = `That step cannot be ${verb}: its record in the saved file is damaged. You can play on from here.`;
    this.change(this.played, { rolling, refusal: { reason, waivable: false } });
  }

  /** A command given during another's roll, `interrupted`, goes ahead only if it makes no difference to that roll. */
  private attempt(attempt: Attempt<Command>, asker: Giver, interrupted?: Rolling<Command>): Answer {
    const { played } = this;
    const result = step(this.game, played.state, attempt.command, attempt.options);
    if (result.outcome === 'refused') {
      if (asker !== HOST) return { ...result, waivable: false };
      return this.refuse(result, () =>
        this.attempt(withOptions(attempt, { waive: true }), HOST, interrupted),
      );
    }
    if (interrupted && !(result.outcome === 'done' && this.asksTheSame(interrupted, result.state))) {
      const reason = `${stillRolling(interrupted.roll)} Allowing this cancels it.`;
      return this.refuse({ reason, waivable: true }, () => this.attempt(attempt, HOST));
    }
    if (result.outcome === 'needs') {
      const { request, faces, eventsSoFar } = result;
      const [given, takenBack] = [attempt.options.faces ?? [], attempt.takenBack ?? []];
      const roll = { request, faces, eventsSoFar, given, takenBack, cursor: played.cursor };
      this.change(played, { rolling: { attempt: withOptions(attempt, { faces: given }), roll } });
    } else {
      const didSomething = result.state !== played.state || result.entry.events.length > 0;
      if (didSomething) this.shelvedRedos.shelve(played);
      this.change(didSomething ? advance(played, result.state, result.entry) : played, {
        rolling: interrupted,
      });
      attempt.ondone?.();
    }
    return { outcome: result.outcome };
  }

  private asksTheSame({ attempt, roll }: Rolling<Command>, state: State): boolean {
    const again = step(this.game, state, attempt.command, attempt.options);
    const asked = ({ request, eventsSoFar }: DiceWanted): string => JSON.stringify([request, eventsSoFar]);
    return again.outcome === 'needs' && asked(again) === asked(roll);
  }

  private refuse({ reason, phrase, waivable }: Refused, overrule: () => void): Answer {
    const refusal = { reason, phrase, waivable };
    this.change(this.played, { rolling: this.waiting.rolling, refusal, overrule });
    return { outcome: 'refused', ...refusal };
  }

  private change(timeline: Timeline<State>, waiting: Waiting<Command>): void {
    const { refusal, pendingRoll, played } = this;
    this.played = timeline;
    this.waiting = waiting;
    if (timeline === played && this.refusal === refusal && this.pendingRoll === pendingRoll) return;
    for (const listener of [...this.listeners]) listener();
  }
}
