import { untrack } from 'svelte';
import { type Advice, Opponent } from '../../../../src-core/games/skedaddle/computer/opponent';
import { computerAsked } from '../../../../src-core/games/skedaddle/computer/whose-move';
import { readyToAct } from '../../../../src-core/games/skedaddle/actions/offers';
import type { Pace } from '../../../../src-core/games/skedaddle/state/skills';
import { app } from '../../../services/app-state.svelte';
import { captureKeys } from '../../../services/capture-keys';
import { chosenUnits } from '../../../ui/units.svelte';
import type { BattleControls } from '../battle-controls.svelte';
import { announced } from './announcement.svelte';
import { type ShownAdvice, shownAdvice } from './shown-advice';
import { WorkerThinker } from './worker-thinker';

/** How long each sentence, and each card's last roll, stays up. */
const PACE_MS: Record<Pace, number> = { slow: 4500, steady: 2200, fast: 450 };

/** A Space that was meant for the card that it has just drawn would skip that card. */
const LATE_SPACE_MS = 500;

/** Makes an `Opponent` reactive, and keeps its clock. */
export class ComputerPlay {
  advice = $state.raw<Advice | null>(null);
  due = $state<Opponent['due']>(null);
  isStopped = $state(false);
  hasAnswers = $state(false);
  readonly shown: ShownAdvice | null;
  readonly opponent: Opponent;
  readonly stop: () => void;

  constructor(private readonly controls: BattleControls) {
    const { session } = controls;
    const thinker = new WorkerThinker();
    const opponent = (this.opponent = new Opponent({
      match: session.match,
      thinker,
      run: (command, options) => session.run(command, options),
      onchange: () => this.copy(),
      onfailure: (error) => app.report('The computer could not decide', error),
    }));
    this.shown = $derived(
      this.advice?.decision ? shownAdvice(this.advice.battle, this.advice.decision, chosenUnits()) : null,
    );
    const stopEffects = $effect.root(() => {
      $effect(() => {
        const [actor] = [controls.actor, session.timeline, session.pending];
        untrack(() => opponent.catchUp(actor));
      });
      $effect(() => this.keepPace());
      $effect(() => {
        const { shown } = this;
        announced.now =
          shown && !this.advice?.isHint ? { sentence: shown.sentence, marks: shown.marks } : null;
      });
    });
    this.stop = (): void => {
      stopEffects();
      thinker.stop();
      announced.now = null;
    };
  }

  /** The computer's seat that a question waits for. */
  get askedSeatId(): string | undefined {
    const { battle, session } = this.controls;
    return session.pendingQuestion ? computerAsked(battle, session.pendingQuestion.question) : undefined;
  }

  /** Whether its advice, or its thinking, has the prompt. */
  get isUp(): boolean {
    const { advice, controls } = this;
    if (advice?.battle !== controls.battle) return false;
    return (
      advice.isHint ||
      (advice.decision === undefined ? readyToAct(advice.battle).length > 0 : !!advice.decision)
    );
  }

  private draw(): void {
    this.controls.nextCard();
    setTimeout(
      captureKeys(({ key, shiftKey }) => key === ' ' && !shiftKey),
      LATE_SPACE_MS,
    );
  }

  private copy(): void {
    ({
      advice: this.advice,
      due: this.due,
      isStopped: this.isStopped,
      hasAnswers: this.hasAnswers,
    } = this.opponent);
  }

  /** It waits for as long as a person is in the middle of anything. */
  private keepPace(): (() => void) | undefined {
    const { due, advice, controls } = this;
    const { battle, session, dialog, intent, editingTerrain, isDrawHeld } = controls;
    const isBusy = dialog ?? intent ?? session.refusal ?? (editingTerrain || isDrawHeld);
    if (!due || advice?.battle !== battle || !battle.computerPace || isBusy) return undefined;
    const timer = setTimeout(
      () => (due === 'play' ? this.opponent.accept() : this.draw()),
      PACE_MS[battle.computerPace],
    );
    return () => clearTimeout(timer);
  }
}
