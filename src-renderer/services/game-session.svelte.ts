import type { GameEvent } from '../../src-core/engine/events';
import type { DiceRequest, Game, GameState, GameSummary } from '../../src-core/engine/game';
import { advance, entryToRedo, entryToUndo, type Timeline } from '../../src-core/engine/history';
import { step, type StepOptions } from '../../src-core/engine/step';
import { seekIfSound } from '../../src-core/formats/saved-history';
import { SaveQueue, type SaveStatus, type SendDelta } from './save-queue.svelte';

export interface RunOptions {
  /** Asks for real dice this once, whatever the game's setting. */
  typeDice?: boolean;
  /** Has the app roll this once, whatever the game's setting. */
  appRolls?: boolean;
  /** Called when the step completes, even after "Allow anyway" or typed dice. */
  ondone?: () => void;
}

interface Attempt<Command> {
  command: Command;
  options: StepOptions;
  ondone?: () => void;
}

/** A session as the parts that know no game see it. */
export type AnySession = Omit<GameSession<GameState, never>, 'run'>;

/** One game being played: its timeline, the command that is waiting on the player, and its saving. */
export class GameSession<State extends GameState, Command> {
  timeline: Timeline<State>;
  refusal = $state.raw<{ reason: string; waivable: boolean } | null>(null);
  pendingRoll = $state.raw<{ request: DiceRequest; eventsSoFar: GameEvent[] } | null>(null);
  private waiting: Attempt<Command> | null = null;
  private readonly saves: SaveQueue;

  constructor(
    readonly game: Game<State, Command>,
    timeline: Timeline<State>,
    send: SendDelta,
  ) {
    this.timeline = $state.raw(timeline);
    this.saves = new SaveQueue(timeline, send);
  }

  get state(): State {
    return this.timeline.state;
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

  run(command: Command, { typeDice, appRolls, ondone }: RunOptions = {}): void {
    // A form's reactive proxies must not get into the state: they can be neither frozen nor sent to the host.
    const plainCommand = $state.snapshot(command) as Command;
    this.attempt({
      command: plainCommand,
      options: typeDice ? { faces: [] } : { rollTheRest: appRolls },
      ondone,
    });
  }

  allowAnyway(): void {
    if (this.refusal?.waivable) this.resume({ waive: true });
  }

  supplyFaces(faces: number[]): void {
    if (this.pendingRoll) this.resume({ faces: [...(this.waiting?.options.faces ?? []), ...faces] });
  }

  rollForMe(): void {
    if (this.pendingRoll) this.resume({ rollTheRest: true });
  }

  dismiss(): void {
    this.waiting = null;
    this.refusal = null;
    this.pendingRoll = null;
  }

  undo(): void {
    this.travel(-1, 'undone');
  }

  redo(): void {
    this.travel(1, 'redone');
  }

  /** Resolves once every step is on disk or a write has failed; `saveStatus` says which. */
  saveNow(): Promise<void> {
    return this.saves.flush();
  }

  private travel(steps: number, verb: string): void {
    const moved = seekIfSound(this.game.stateSchema, this.timeline, this.timeline.cursor + steps);
    if (moved) return this.moveTo(moved);
    this.dismiss();
    const reason = `That step cannot be ${verb}: its record in the saved file is damaged. You can play on from here.`;
    this.refusal = { reason, waivable: false };
  }

  private resume(more: StepOptions): void {
    if (this.waiting) this.attempt({ ...this.waiting, options: { ...this.waiting.options, ...more } });
  }

  private attempt(attempt: Attempt<Command>): void {
    this.dismiss();
    const result = step(this.game, this.state, attempt.command, attempt.options);
    if (result.outcome === 'done') {
      const didSomething = result.state !== this.state || result.entry.events.length > 0;
      if (didSomething) this.moveTo(advance(this.timeline, result.state, result.entry));
      attempt.ondone?.();
      return;
    }
    this.waiting = attempt;
    if (result.outcome === 'refused') this.refusal = { reason: result.reason, waivable: result.waivable };
    else this.pendingRoll = { request: result.request, eventsSoFar: result.eventsSoFar };
  }

  private moveTo(timeline: Timeline<State>): void {
    this.dismiss();
    this.timeline = timeline;
    this.saves.save(timeline);
  }
}
