import type { Game, GameState, GameSummary } from '../../src-core/engine/game';
import { entryToRedo, entryToUndo, type Timeline } from '../../src-core/engine/history';
import {
  type HostOptions,
  Match,
  type Pending,
  type PendingQuestion,
  type PendingRoll,
  type Refused,
} from '../../src-core/engine/match';
import { SaveQueue, type SaveStatus, type SendDelta } from './save-queue.svelte';

/** A session as the parts that know no game see it. */
export type AnySession = Omit<GameSession<GameState, never>, 'run' | 'match'>;

/** The laptop's hold on a match: it gives commands as the host, and shows and saves whatever anyone plays. */
export class GameSession<State extends GameState, Command> {
  readonly match: Match<State, Command>;
  timeline: Timeline<State>;
  refusal = $state.raw<Refused | null>(null);
  /** The roll or the question that a command is waiting for. */
  pending = $state.raw<Pending | null>(null);
  pendingQuestion = $state.raw<PendingQuestion | null>(null);
  pendingRoll = $state.raw<PendingRoll | null>(null);
  /** Keys typed for the roll that are not yet dice, such as a 1 that may become 12. */
  typedDigits = $state('');
  lastCommand: unknown;
  private readonly saves: SaveQueue;

  constructor(
    readonly game: Game<State, Command>,
    timeline: Timeline<State>,
    send: SendDelta,
  ) {
    const match = (this.match = new Match(game, timeline));
    this.timeline = $state.raw(timeline);
    this.saves = new SaveQueue(timeline, send);
    let saved = timeline;
    match.listen(() => {
      this.timeline = match.timeline;
      this.refusal = match.refusal;
      if (this.pendingRoll !== match.pendingRoll) this.typedDigits = '';
      this.pending = match.pending;
      this.pendingRoll = match.pendingRoll;
      this.pendingQuestion = match.pendingQuestion;
      if (match.timeline !== saved) this.saves.save((saved = match.timeline));
    });
  }

  get state(): State {
    return this.timeline.state;
  }

  /** While a question waits, the state that it asks about: a figure stands where its move ended. */
  get stateInMidStep(): State | null {
    const asked = this.pendingQuestion;
    return asked?.cursor === this.timeline.cursor ? (asked.stateSoFar as State) : null;
  }

  get summary(): GameSummary {
    return this.game.summarize(this.state);
  }

  get undoLabel(): string | null {
    return entryToUndo(this.timeline)?.label ?? null;
  }

  get redoLabel(): string | null {
    return entryToRedo(this.timeline)?.label ?? null;
  }

  get saveStatus(): SaveStatus {
    return this.saves.status;
  }

  run(command: Command, options?: HostOptions): void {
    this.lastCommand = command;
    // A form's reactive proxies must not get into the state: they can be neither frozen nor sent to the host.
    this.match.run($state.snapshot(command) as Command, options);
  }

  allowAnyway(): void {
    this.match.allowAnyway();
  }

  supplyFaces(faces: readonly number[]): void {
    this.match.supplyFaces(faces);
  }

  rollForMe(): void {
    this.match.rollForMe();
  }

  choose(optionId: string): void {
    this.match.choose(optionId);
  }

  dismiss(): void {
    this.match.dismiss();
  }

  dismissRefusal(): void {
    this.match.dismissRefusal();
  }

  takeBackDie(): void {
    if (this.typedDigits) this.typedDigits = this.typedDigits.slice(0, -1);
    else this.match.takeBackDie();
  }

  undo(): void {
    if (this.typedDigits) this.takeBackDie();
    else this.match.undo();
  }

  redo(): void {
    this.match.redo();
  }

  /** Resolves once every step is on disk or a write has failed; `saveStatus` says which. */
  saveNow(): Promise<void> {
    return this.saves.flush();
  }
}
