import type { Timeline } from '../engine/history';
import type { Pending } from '../engine/match';
import { step } from '../engine/step';
import type { BattleCommand } from '../games/skedaddle/commands';
import type { Battle } from '../games/skedaddle/state/battle-state';
import type { Moment, Play } from './protocol';
import type { BattleMatch } from './sight';
import { newToken } from './tokens';

const MOST_MOMENTS = 32;

const MOVED_ON = 'The game moved on before that arrived. Look again.';
const RESTARTED = 'The laptop restarted. Check whether that was played.';

interface Kept {
  timeline: Timeline<Battle>;
  pending: Pending | null;
}

/** The latest states of a match, to tell whether a play that was made against one of them still means the same. */
export class Moments {
  /** A new run takes no play from an old one, so nothing need be stored to stop a repeat after a restart. */
  now: Moment = { run: newToken(), revision: 0 };
  private readonly kept = new Map<number, Kept>();
  private readonly lastPlayedAt = new Map<string, number>();

  constructor(private readonly match: BattleMatch) {
    this.keep();
  }

  /** Says whether the game has changed. A refusal on the laptop is no change. */
  follow(): boolean {
    const last = this.kept.get(this.now.revision);
    if (last?.timeline === this.match.timeline && last.pending === this.match.pending) return false;
    this.now = { ...this.now, revision: this.now.revision + 1 };
    this.keep();
    return true;
  }

  notePlay(seatId: string): void {
    this.lastPlayedAt.set(seatId, this.now.revision);
  }

  whyStale(seatId: string, play: Play, { run, revision }: Moment): string | null {
    if (run !== this.now.run) return RESTARTED;
    const then = this.kept.get(revision);
    // A seat must have seen what came of its last play, so two taps on one view cannot both count.
    if (!then || revision < (this.lastPlayedAt.get(seatId) ?? 0)) return MOVED_ON;
    return revision === this.now.revision || this.meansTheSame(seatId, play, then) ? null : MOVED_ON;
  }

  private meansTheSame(seatId: string, play: Play, { timeline, pending }: Kept): boolean {
    const { game, state } = this.match;
    if (play.type === 'take-back') return false;
    if (play.type !== 'run') return pending === this.match.pending;
    const command = game.commandSchema.safeParse(play.command).data as BattleCommand | undefined;
    // Another's command is not tried, since the answer could tell of their hand.
    if (
      !command ||
      [timeline.state, state].some((one) => game.whyNotSeat(one, seatId, command, { byHand: true }))
    )
      return false;
    return this.meaning(timeline.state, command) === this.meaning(state, command);
  }

  /** Whose card it is, what is left of it, and what the command tells and asks up to its first roll. */
  private meaning(battle: Battle, command: BattleCommand): string {
    const result = step(this.match.game, battle, command, { faces: [], waive: true });
    const told =
      result.outcome === 'done'
        ? result.entry.events
        : result.outcome === 'asks'
          ? [result.eventsSoFar, result.question.text]
          : result;
    return JSON.stringify([battle.turn, battle.activation, told]);
  }

  private keep(): void {
    const { timeline, pending } = this.match;
    this.kept.set(this.now.revision, { timeline, pending });
    this.kept.delete(this.now.revision - MOST_MOMENTS);
  }
}
