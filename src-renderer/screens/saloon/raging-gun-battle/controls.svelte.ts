import type { Timeline } from '../../../../src-core/engine/history';
import { whyNotAttack } from '../../../../src-core/games/saloon/raging-gun-battle/attack';
import { whyNotPlay } from '../../../../src-core/games/saloon/raging-gun-battle/cards';
import type { GunBattleCommand } from '../../../../src-core/games/saloon/raging-gun-battle/commands';
import { onlyPerson, staysLifted } from '../../../../src-core/games/saloon/raging-gun-battle/hand-cover';
import {
  deciderOf,
  type GunBattle,
  opponentsOf,
  playerAt,
  winnerOf,
} from '../../../../src-core/games/saloon/raging-gun-battle/state';
import type { SetDice } from '../../../../src-core/games/saloon/saloon-game';
import type { GameSession } from '../../../services/game-session.svelte';

export type GunBattleSession = GameSession<GunBattle, GunBattleCommand | SetDice>;

/** What belongs to the screen and not to the game. None of it is saved, so a restart covers every hand. */
export class Controls {
  /** The seat that has asked to use Tactics. */
  tactician = $state<number | null>(null);
  private lifted = $state.raw<{ seat: number; at: Timeline<GunBattle> } | null>(null);
  private aimed = $state.raw<{ seat: number; turn: number } | null>(null);
  private marks = $state.raw<{ cards: string[]; at: GunBattle } | null>(null);

  constructor(readonly session: GunBattleSession) {}

  get table(): GunBattle {
    return this.session.state;
  }

  /** The person whom the game is waiting on. */
  get asked(): number | null {
    const seat = deciderOf(this.table);
    return winnerOf(this.table) !== null || playerAt(this.table, seat).computer ? null : seat;
  }

  /** Whose hand is on show. */
  get viewer(): number | null {
    const { lifted } = this;
    const isLifted = lifted && staysLifted(lifted.seat, lifted.at, this.session.timeline);
    return isLifted ? lifted.seat : onlyPerson(this.table);
  }

  get isCovered(): boolean {
    return this.asked !== null && this.asked !== this.viewer && this.table.stage.kind !== 'abilities';
  }

  get mayPlay(): boolean {
    return this.asked !== null && this.asked === this.viewer;
  }

  get mayPickTarget(): boolean {
    return this.mayPlay && this.table.stage.kind === 'act';
  }

  /** The opponent picked this turn, or else the first who can be attacked. */
  get target(): number {
    const { table, aimed } = this;
    const opponents = opponentsOf(table, table.turn.seat);
    if (aimed?.turn === table.turn.number && opponents.includes(aimed.seat)) return aimed.seat;
    return opponents.find((seat) => whyNotAttack(table, seat) === null) ?? opponents[0] ?? 0;
  }

  /** The cards picked to discard. */
  get marked(): string[] {
    return this.marks?.at === this.table ? this.marks.cards : [];
  }

  lift(): void {
    if (this.asked !== null) this.lifted = { seat: this.asked, at: this.session.timeline };
  }

  cover(): void {
    this.lifted = null;
    this.session.dismissRefusal();
  }

  /** Called at every step, so that a cover that has come down stays down. */
  follow(timeline: Timeline<GunBattle>): void {
    const { lifted } = this;
    this.lifted =
      lifted && staysLifted(lifted.seat, lifted.at, timeline) ? { ...lifted, at: timeline } : null;
  }

  aimAt(seat: number): void {
    this.aimed = { seat, turn: this.table.turn.number };
  }

  aimAtNext(): void {
    const opponents = opponentsOf(this.table, this.table.turn.seat);
    this.aimAt(opponents.find((seat) => seat > this.target) ?? Math.min(...opponents));
  }

  whyNotChoose(card: string): string | null {
    if (!this.mayPlay) return 'Wait until you are asked.';
    return this.table.stage.kind === 'discard' ? null : whyNotPlay(this.table, card, this.target);
  }

  choose(card: string): void {
    if (!this.mayPlay) return;
    const { stage } = this.table;
    if (stage.kind !== 'discard') return this.session.run({ type: 'play', card, target: this.target });
    const others = this.marked.filter((other) => other !== card);
    const cards = this.marked.includes(card) ? others : [...others, card].slice(-stage.count);
    this.marks = { cards, at: this.table };
  }
}
