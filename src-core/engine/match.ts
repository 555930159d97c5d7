import { type Phrase, phraseText } from '../geometry/phrase';
import type { Game, GameState } from './game';
import { type Hearsay, hearsaySchema, type RealDice, standsInFor } from './hearsay';
import { advance, type Timeline } from './history';
import { isAskedOf, type Question, questionView } from './questions';
import { seekIfSound } from './sound-seek';
import { type Grants, HOST_ONLY, type Viewer } from './seats';
import { ShelvedRedos } from './shelved-redos';
import {
  type AnswerWanted,
  type DiceWanted,
  step,
  type StepOptions,
  type StepResult,
  type Trial,
  trialOf,
} from './step';

/** The laptop, which may do anything, for anyone. */
const HOST = Symbol('host');

/** The host, or a seat's id. */
type Giver = typeof HOST | string;

export interface HostOptions {
  /** Asks for real dice this once, whatever the game's setting. */
  typeDice?: boolean;
  /** What the players say came of its first rolls. */
  hearsay?: Hearsay;
  /** Has the app roll this once, whatever the game's setting. */
  appRolls?: boolean;
  /** It is meant to change the roll that is waiting, which is then asked for afresh. */
  amendsRoll?: boolean;
  /** Called when the step completes, even after "Allow anyway" or typed dice. */
  ondone?: () => void;
}

export interface SeatOptions {
  grants?: Grants;
  /** The seat says "Allow anyway", having been refused. It counts only if that is granted. */
  waive?: boolean;
}

export interface Refused {
  reason: string;
  /** The reason again, where it holds a length. */
  phrase?: Phrase;
  waivable: boolean;
}

/** What a player gives a waiting command: a die's face, hearsay of whole rolls, an answer, or leave for the app to roll the rest. */
export type Given = RealDice | { optionId: string } | 'roll-the-rest';

interface Progress {
  /** All that has been given so far in this command, in order. */
  given: readonly Given[];
  /** What Undo has taken back, in the order that Redo would give it again. */
  takenBack: readonly Given[];
  /** The timeline's cursor when something was last given or taken back. Steps taken since are undone first. */
  cursor: number;
}

export type PendingRoll = DiceWanted & Progress;
export type PendingQuestion = AnswerWanted & Progress;
export type Pending = PendingRoll | PendingQuestion;

export type Answer = { outcome: 'done' | 'needs' | 'asks' } | ({ outcome: 'refused' } & Refused);

/** It is always run again from its start, so going back a die or an answer is running it with one fewer. */
interface Attempt<Command> {
  giver: Giver;
  command: Command;
  options: StepOptions;
  /** The seat that gave it may be told that a refusal can be waived. */
  mayWaive?: boolean;
  given?: readonly Given[];
  takenBack?: readonly Given[];
  amendsRoll?: boolean;
  ondone?: () => void;
}

/** A command that waits for dice or for an answer. */
interface Rolling<Command> {
  attempt: Attempt<Command>;
  pending: Pending;
  /** How it stood before a step amended it, and the timeline's cursor after that step. */
  amended?: { before: Rolling<Command>; cursor: number };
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

function isAnswer(item: Given | undefined): item is { optionId: string } {
  return typeof item === 'object' && 'optionId' in item;
}

function isRealDice(item: Given): item is RealDice {
  return typeof item !== 'string' && !isAnswer(item);
}

/** What was given before the roll that is waiting, which may have some of its faces. */
function givenBefore({ given, faces }: PendingRoll): Given[] {
  return given.slice(0, given.length - faces.length);
}

function stepOptions({ options, given = [] }: Attempt<unknown>): StepOptions {
  const faces = given.filter(isRealDice);
  return {
    ...options,
    ...(faces.length > 0 && { faces }),
    ...(given.includes('roll-the-rest') && { rollTheRest: true }),
    answers: given.filter(isAnswer).map(({ optionId }) => optionId),
  };
}

function stillRolling(pending: Pending): string {
  return 'request' in pending
    ? `Finish or cancel this roll first: ${pending.request.purpose}.`
    : `Answer this first: ${phraseText(pending.question.text)}`;
}

function whatIsAsked(wanted: DiceWanted | AnswerWanted): string {
  return JSON.stringify(['request' in wanted ? wanted.request : wanted.question, wanted.eventsSoFar]);
}

function isWaiting<State>(
  result: StepResult<State>,
): result is Extract<StepResult<State>, DiceWanted | AnswerWanted> {
  return result.outcome === 'needs' || result.outcome === 'asks';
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

  /** The roll or question that a command is waiting for. It holds private options: anyone but the host gets `questionFor`. */
  get pending(): Pending | null {
    return this.waiting.rolling?.pending ?? null;
  }

  get pendingRoll(): PendingRoll | null {
    return this.pending && 'request' in this.pending ? this.pending : null;
  }

  get pendingQuestion(): PendingQuestion | null {
    return this.pending && 'question' in this.pending ? this.pending : null;
  }

  /** The seat whose command is waiting. Null if none is, or if it is the host's. */
  get pendingSeatId(): string | null {
    const giver = this.waiting.rolling?.attempt.giver;
    return typeof giver === 'string' ? giver : null;
  }

  questionFor(viewer: Viewer): Question | null {
    return this.pendingQuestion && questionView(this.pendingQuestion.question, viewer);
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
  run(command: Command, { typeDice, hearsay, appRolls, amendsRoll, ondone }: HostOptions = {}): Answer {
    const options = typeDice ? { faces: [] } : { rollTheRest: appRolls };
    const given = hearsay && [hearsay];
    return this.attempt(
      { giver: HOST, command, options, given, amendsRoll, ondone },
      HOST,
      this.waiting.rolling,
    );
  }

  /** Whatever a seat has sent. If it is refused, nothing changes for anyone. */
  runFor(seatId: string, sent: unknown, { grants, waive }: SeatOptions = {}): Answer {
    const { game, state } = this;
    if (!game.seats(state).some(({ id }) => id === seatId)) return refused('That seat is not in this game.');
    const parsed = game.commandSchema.safeParse(sent);
    if (!parsed.success) return refused('That is not a command of this game.');
    const command = parsed.data as Command;
    if (this.pendingQuestion) return refused('Wait for the answer.');
    const objection = this.pendingRoll
      ? 'Wait for the dice.'
      : game.whyNotSeat(state, seatId, command, grants);
    if (objection) return refused(objection);
    const mayWaive = grants?.allowAnyway;
    if (waive && !mayWaive) return refused(HOST_ONLY);
    return this.attempt({ giver: seatId, command, options: waive ? { waive } : {}, mayWaive }, seatId);
  }

  /** The host's. A seat that is granted it sends its command again, with `waive`. */
  allowAnyway(): void {
    if (this.refusal?.waivable) this.waiting.overrule?.();
  }

  supplyFaces(faces: readonly number[], giver: Giver = HOST): Answer {
    return this.answerRoll(faces, giver);
  }

  /** Takes hearsay of the waiting roll, in place of any of its faces. It may be whatever a seat has sent. */
  say(sent: unknown, giver: Giver = HOST): Answer {
    const roll = this.pendingRoll;
    if (!roll || !this.mayAnswer(giver)) return refused('No roll is waiting for you.');
    const hearsay = hearsaySchema.safeParse(sent).data;
    if (!hearsay || !standsInFor(hearsay.rolls[0], roll.request))
      return refused('That cannot come of this roll.');
    return this.resume([...givenBefore(roll), hearsay], giver);
  }

  /** For finding what could be said of the waiting roll. */
  trial(): Trial<State> | null {
    const [roll, attempt] = [this.pendingRoll, this.waiting.rolling?.attempt];
    if (!roll || !attempt) return null;
    const options = stepOptions({ ...attempt, given: givenBefore(roll) });
    return trialOf(this.game, this.state, attempt.command, options);
  }

  rollForMe(giver: Giver = HOST): Answer {
    return this.answerRoll(['roll-the-rest'], giver);
  }

  /** A question is for its seat. One that is put to the players together is for whoever gave the command. */
  choose(optionId: string, giver: Giver = HOST): Answer {
    const asked = this.pendingQuestion;
    const isTheirs = (question: Question): boolean =>
      giver === HOST || (question.seatId === null ? this.mayAnswer(giver) : isAskedOf(question, giver));
    if (!asked || !isTheirs(asked.question)) return refused('No question is waiting for you.');
    return this.resume([...asked.given, { optionId }], giver);
  }

  /** Goes back one die or answer, into the roll before if need be. A seat can take back only dice. */
  takeBackDie(giver: Giver = HOST): void {
    const { given = [], takenBack = [] } = this.pending ?? {};
    const last = given.at(-1);
    if (last === undefined || !this.mayAnswer(giver)) return;
    if (giver === HOST || (isRealDice(last) && this.pendingRoll))
      this.resume(given.slice(0, -1), giver, [last, ...takenBack]);
  }

  /** Drops the refusal or, where there is none, the waiting command. A seat can drop only its own, before any question. */
  dismiss(giver: Giver = HOST): void {
    const isOnlyDice = this.pendingRoll?.given.some(isAnswer) === false;
    if (giver === HOST && this.refusal) this.dismissRefusal();
    else if (giver === HOST || (isOnlyDice && this.mayAnswer(giver))) this.change(this.played, {});
  }

  /** Leaves a roll in progress as it is. */
  dismissRefusal(): void {
    this.change(this.played, { rolling: this.waiting.rolling });
  }

  /** For a screen that would begin another command. Says whether a roll is in the way, having told the host. */
  objectIfRolling(): boolean {
    const { rolling } = this.waiting;
    if (rolling)
      this.change(this.played, {
        rolling,
        refusal: { reason: stillRolling(rolling.pending), waivable: false },
      });
    return rolling !== undefined;
  }

  /** Takes back whatever came last: a step, a die, an answer, or a command that has been given none yet. */
  undo(): void {
    const { rolling } = this.waiting;
    if (rolling?.amended?.cursor === this.played.cursor) this.travel(-1, rolling.amended.before);
    else if (!rolling || rolling.pending.cursor < this.played.cursor) this.travel(-1, rolling);
    else if (rolling.pending.given.length > 0) this.takeBackDie();
    else this.change(this.played, {});
  }

  /** Gives again a die or answer that was taken back. It never drops one in order to redo a step. */
  redo(): void {
    const { given = [], takenBack = [] } = this.pending ?? {};
    const [next, ...later] = takenBack;
    if (next !== undefined) this.resume([...given, next], HOST, later);
    else if (given.length === 0) this.travel(1);
  }

  private mayAnswer(giver: Giver): boolean {
    return giver === HOST || giver === this.waiting.rolling?.attempt.giver;
  }

  private answerRoll(more: readonly Given[], giver: Giver): Answer {
    if (!this.pendingRoll || !this.mayAnswer(giver)) return refused('No roll is waiting for you.');
    return this.resume([...this.pendingRoll.given, ...more], giver);
  }

  private resume(given: readonly Given[], giver: Giver, takenBack: readonly Given[] = []): Answer {
    const { rolling } = this.waiting;
    return rolling
      ? this.attempt({ ...rolling.attempt, given, takenBack }, giver)
      : refused('Nothing is waiting.');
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
    const result = step(this.game, played.state, attempt.command, stepOptions(attempt));
    if (result.outcome === 'refused') {
      if (asker !== HOST)
        return { ...result, waivable: result.waivable && asker === attempt.giver && !!attempt.mayWaive };
      return this.refuse(result, () =>
        this.attempt(withOptions(attempt, { waive: true }), HOST, interrupted),
      );
    }
    const goesOn =
      interrupted && result.outcome === 'done' && this.rollAfter(interrupted, attempt, result.state);
    if (interrupted && !goesOn) {
      const reason = `${stillRolling(interrupted.pending)} Allowing this cancels it.`;
      return this.refuse({ reason, waivable: true }, () => this.attempt(attempt, HOST));
    }
    if (isWaiting(result)) {
      const { given = [], takenBack = [] } = attempt;
      const pending = { ...result, given, takenBack, cursor: played.cursor };
      // A roll that began with real dice goes on with them, though the setting is changed meanwhile.
      const kept = result.outcome === 'needs' ? withOptions(attempt, { faces: [] }) : attempt;
      this.change(played, { rolling: { attempt: kept, pending } });
    } else {
      const didSomething = result.state !== played.state || result.entry.events.length > 0;
      if (didSomething) this.shelvedRedos.shelve(played);
      this.change(didSomething ? advance(played, result.state, result.entry) : played, {
        rolling: goesOn || undefined,
      });
      attempt.ondone?.();
    }
    return { outcome: result.outcome };
  }

  /** The waiting roll as it stands after another command's step, if it can go on. An amendment must leave earlier rolls alone. */
  private rollAfter(
    rolling: Rolling<Command>,
    { amendsRoll }: Attempt<Command>,
    state: State,
  ): Rolling<Command> | undefined {
    if (this.asksTheSame(rolling, state)) return rolling;
    if (!amendsRoll || !('request' in rolling.pending)) return undefined;
    const given = givenBefore(rolling.pending);
    const attempt = { ...rolling.attempt, given, takenBack: [] };
    const again = step(this.game, state, attempt.command, stepOptions(attempt));
    if (again.outcome !== 'needs') return undefined;
    if (JSON.stringify(again.eventsSoFar) !== JSON.stringify(rolling.pending.eventsSoFar)) return undefined;
    const pending = { ...again, given, takenBack: [], cursor: rolling.pending.cursor };
    return { attempt, pending, amended: { before: rolling, cursor: this.played.cursor + 1 } };
  }

  private asksTheSame({ attempt, pending }: Rolling<Command>, state: State): boolean {
    const again = step(this.game, state, attempt.command, stepOptions(attempt));
    return isWaiting(again) && whatIsAsked(again) === whatIsAsked(pending);
  }

  private refuse({ reason, phrase, waivable }: Refused, overrule: () => void): Answer {
    const refusal = { reason, phrase, waivable };
    this.change(this.played, { rolling: this.waiting.rolling, refusal, overrule });
    return { outcome: 'refused', ...refusal };
  }

  private change(timeline: Timeline<State>, waiting: Waiting<Command>): void {
    const { refusal, pending, played } = this;
    this.played = timeline;
    this.waiting = waiting;
    if (timeline === played && this.refusal === refusal && this.pending === pending) return;
    for (const listener of [...this.listeners]) listener();
  }
}
