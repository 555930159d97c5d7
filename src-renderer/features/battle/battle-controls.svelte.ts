import type { Battle, Figure } from '../../../src-core/games/skedaddle/state/battle-state';
import type { BattleCommand } from '../../../src-core/games/skedaddle/commands';
import type { Ruling } from '../../../src-core/games/skedaddle/by-hand/rulings';
import { retested } from '../../../src-core/games/skedaddle/rules/stat-tests';
import { mustNameCard } from '../../../src-core/games/skedaddle/flow/next-up';
import { readyToAct } from '../../../src-core/games/skedaddle/actions/offers';
import { skillOfSeat } from '../../../src-core/games/skedaddle/state/computer-seats';
import { seatOfFigure } from '../../../src-core/games/skedaddle/state/players';
import { phoneSeats } from '../../services/phone-seats.svelte';
import type { GameSession } from '../../services/game-session.svelte';
import type { GuessMark } from '../battle-table/marks';
import { actorIn, pickActor } from './actor.svelte';
import type { Intent, OpenDialog } from './intent';

export type BattleSession = GameSession<Battle, BattleCommand>;

/** Something that the player set up against one state of the battle, and that lapses with it. */
interface UntilNextStep<Value> {
  battle: Battle;
  value: Value;
}

/** What the battle screen knows that the battle does not: who is picked, and what is half done. */
export class BattleControls {
  dialog = $state.raw<OpenDialog | null>(null);
  editingTerrain = $state(false);
  /** Those of the camera's open question. */
  guesses = $state.raw<readonly GuessMark[]>([]);
  /** A following camera sets this, to read the table before the next card. */
  beforeDraw: ((draw: () => void) => void) | null = null;
  isDrawHeld = $state(false);
  /** The screen sets this, since it loads the computer. */
  askHint = (): void => undefined;
  private begun = $state.raw<UntilNextStep<Intent> | null>(null);
  private selection = $state.raw<UntilNextStep<string> | null>(null);

  constructor(readonly session: BattleSession) {}

  get battle(): Battle {
    return this.session.state;
  }

  get intent(): Intent | null {
    return this.current(this.begun);
  }

  get selectedId(): string | null {
    return this.current(this.selection);
  }

  /** Whose actions the buttons and keys give: the card's owner, or a friend on orders. */
  get actor(): Figure | undefined {
    return actorIn(this.battle);
  }

  /** The figure that a hint would be for. A hint could name a card, so none is given for a hand on a phone. */
  get hintable(): Figure | undefined {
    const { battle, actor } = this;
    if (!actor || battle.result || !readyToAct(battle).includes(actor)) return undefined;
    const seatId = seatOfFigure(actor);
    return skillOfSeat(battle, seatId) || phoneSeats.has(seatId) ? undefined : actor;
  }

  begin(intent: Intent): void {
    if (this.session.match.objectIfRolling()) return;
    this.session.dismissRefusal();
    this.begun = { battle: this.battle, value: intent };
  }

  /** A roll in progress is kept, with the prompt that it came from. */
  cancel(): void {
    this.session.dismissRefusal();
    if (this.session.pending) return;
    this.begun = null;
    this.selection = null;
  }

  chooseActor(figureId: string): void {
    this.cancel();
    if (!this.session.pending) pickActor(this.battle, figureId);
  }

  select(pieceId: string): void {
    this.selection = this.selectedId === pieceId ? null : { battle: this.battle, value: pieceId };
  }

  open(dialog: OpenDialog): void {
    this.cancel();
    this.dialog = dialog;
  }

  /** Unlike other dialogs, it leaves the prompt open behind it. */
  openRuling(): void {
    this.session.dismissRefusal();
    this.dialog = { kind: 'ruling' };
  }

  /** The prompt that it was given for outlives this step, to show the new working and odds. */
  adjustTest(ruling: Ruling): void {
    const { intent, actor } = this;
    const ondone = (): void => {
      const { battle } = this;
      if (actor) pickActor(battle, actor.id);
      if (!intent) return;
      const tester = this.actor;
      const test = 'test' in intent && intent.test && tester && retested(battle, tester, intent.test, {});
      this.begun = { battle, value: { ...intent, ...(test && { test }) } };
    };
    this.session.run({ type: 'adjust-test', ...ruling }, { amendsRoll: true, ondone });
  }

  switchTerrainMode(): void {
    this.cancel();
    this.editingTerrain = !this.editingTerrain;
  }

  nextCard(): void {
    if (mustNameCard(this.battle)) return this.open({ kind: 'name-card' });
    const draw = (): void => this.session.run({ type: 'draw' });
    if (this.beforeDraw) this.beforeDraw(draw);
    else draw();
  }

  private current<Value>(held: UntilNextStep<Value> | null): Value | null {
    return held?.battle === this.battle ? held.value : null;
  }
}
