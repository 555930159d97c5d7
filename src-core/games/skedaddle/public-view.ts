import { freshChance } from '../../engine/chance';
import type { HistoryEntry, Timeline } from '../../engine/history';
import { type Battle, EDGES, type Figure, type Side } from './state/battle-state';

const FACE_DOWN = 'face-down';

function publicSide(battle: Battle, side: Side, index: number): Side {
  const isWaiting = battle.figures.some(({ sideId, status }) => sideId === side.id && status === 'reserve');
  return {
    ...side,
    edge: isWaiting ? (EDGES[index] ?? EDGES[0]) : side.edge,
    // Even the discards go: a card can be thrown in by hand without being shown.
    specials: { hand: side.specials.hand.map(() => FACE_DOWN), draw: [], discard: [] },
  };
}

function publicFigure(figure: Figure): Figure {
  return figure.status === 'reserve' ? { ...figure, position: { x: 0, y: 0 }, facingDegrees: 0 } : figure;
}

/** The battle as an onlooker knows it. Two battles that differ only in their secrets give the same one. */
export function publicBattle(battle: Battle): Battle {
  const { activation, deck } = battle;
  return {
    ...battle,
    // The seed foretells every die and shuffle.
    chance: freshChance('', battle.chance.dice),
    rules: { ...battle.rules, specialCards: [] },
    sides: battle.sides.map((side, index) => publicSide(battle, side, index)),
    figures: battle.figures.map(publicFigure),
    deck: { ...deck, draw: deck.draw.toSorted() },
    activation: activation && { ...activation, specialDrawn: activation.specialDrawn && FACE_DOWN },
  };
}

/** The last step that rolled dice, without its patches, which hold whatever else it changed. */
export function lastRollOf({ entries, cursor }: Timeline<Battle>): HistoryEntry | null {
  const entry = entries.findLast(
    ({ events }, index) => index < cursor && events.some(({ type }) => type === 'rolled'),
  );
  if (!entry) return null;
  const events = entry.events.filter(({ type }) => type === 'rolled' || type === 'told');
  return { label: entry.label, events, undo: [], redo: [] };
}
