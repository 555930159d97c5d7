import { entryToUndo, type HistoryEntry } from '../engine/history';
import { isAskedOf } from '../engine/questions';
import type { BattleMatch } from './sight';

const NOT_YOURS = 'The last step is not yours. The laptop can undo it.';

/** App dice and drawn cards would come the same again, so whoever took them back would know what is next. */
function showsSecret({ redo }: HistoryEntry, hasRealDeck: boolean): boolean {
  return redo.some(({ path }) =>
    path[0] === 'deck' && hasRealDeck ? false : path[0] === 'chance' || path.includes('draw'),
  );
}

/** Knows whether the last step was one seat's alone, and so may be taken back by it. */
export class OwnSteps {
  private last: { seatId: string; entry: HistoryEntry; wasShared: boolean } | undefined;
  /** The seat whose command is waiting, and whether it has put a question to another. */
  private waiting: { seatId: string; wasShared: boolean } | undefined;
  private wasWaiting: boolean;
  private cursor: number;

  constructor(private readonly match: BattleMatch) {
    this.cursor = match.timeline.cursor;
    this.wasWaiting = match.pending !== null;
  }

  /** Call it at each change, with the seat that caused it, if any. */
  follow(actor: string | null): void {
    const { timeline, pendingSeatId, pendingQuestion } = this.match;
    const entry = entryToUndo(timeline);
    if (timeline.cursor > this.cursor && entry && actor !== null) {
      const { seatId = actor, wasShared = false } = this.waiting ?? {};
      if (this.waiting || !this.wasWaiting)
        this.last = { seatId, entry, wasShared: wasShared || seatId !== actor };
    }
    this.wasWaiting = this.match.pending !== null;
    this.cursor = timeline.cursor;
    const question = pendingQuestion?.question;
    const asksAnother = !!question?.seatId && !isAskedOf(question, pendingSeatId);
    const wasShared = asksAnother || this.waiting?.wasShared === true;
    this.waiting = pendingSeatId === null ? undefined : { seatId: pendingSeatId, wasShared };
  }

  whyNotTakeBack(seatId: string): string | null {
    const { last, match } = this;
    if (match.pending) return 'Wait until this roll or question is over.';
    if (last?.seatId !== seatId || last.entry !== entryToUndo(match.timeline)) return NOT_YOURS;
    if (last.wasShared) return 'Another player has answered that. The laptop can undo it.';
    const isSecret = showsSecret(last.entry, match.state.realDeck);
    return isSecret ? 'That showed a card or the app’s dice. The laptop can undo it.' : null;
  }
}
