import { entryLabel, type HistoryEntry } from '../../../../src-core/engine/history';
import type { Battle, Figure } from '../../../../src-core/games/skedaddle/state/battle-state';
import { isInCloseCombat } from '../../../../src-core/games/skedaddle/rules/melees';
import { ACTIONS } from '../action-menu';
import { deckInWords } from './real-deck-words';
import type { Phrase } from '../../../../src-core/geometry/phrase';
import { battleEventOf, eventPhrase } from '../../../../src-core/games/skedaddle/events/battle-events';

/** What came of a draw besides the card itself: raiders, a special card, or a card that is skipped. */
function newsOfDraw(step: HistoryEntry | undefined): Phrase | undefined {
  const events = step?.events ?? [];
  const kinds = events.map((event) => battleEventOf(event)?.kind);
  const isDraw = kinds.some(
    (kind) => kind === 'card-drawn' || kind === 'card-lost' || kind === 'card-out-of-fight',
  );
  const last = events.at(-1);
  return isDraw && last?.type === 'told' && kinds.at(-1) !== 'card-drawn' ? eventPhrase(last) : undefined;
}

function waysToAct(battle: Battle, figure: Figure): string {
  if (figure.shocked) return `Press ${ACTIONS.recover.key} to recover`;
  if (isInCloseCombat(battle, figure))
    return `Press ${ACTIONS.scrap.key} to scrap, ${ACTIONS['break-away'].key} to break away`;
  return battle.mapped ? 'Drag to move, click an enemy to attack' : 'Click an enemy to attack';
}

/** The bar under the table, when nothing is half done. `ready` is whoever can still act. */
export function situationWords(
  battle: Battle,
  lastStep: HistoryEntry | undefined,
  ready: Figure | undefined,
): { headline: Phrase; hint: string; news?: Phrase } {
  if (battle.turn === 0) {
    const arrange = battle.mapped ? 'Drag the figures to match your table' : 'Set out your figures';
    return {
      headline: 'Set up the table',
      hint: `${arrange}, then press Space for the first card.`,
      news: battle.realDeck ? `Your deck: ${deckInWords(battle)}.` : undefined,
    };
  }
  const news = newsOfDraw(lastStep);
  if (!ready)
    return {
      headline: news ?? (lastStep ? entryLabel(lastStep) : ''),
      hint: 'Press Space for the next card.',
    };
  return {
    headline: `${ready.name} to act`,
    hint: `${waysToAct(battle, ready)}, or press Space for the next card.`,
    news,
  };
}
