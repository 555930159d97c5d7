import { type HistoryEntry, redo, seek, type Timeline } from '../../engine/history';
import type { Battle } from '../../games/skedaddle/state/battle-state';

export interface PlayedStep {
  before: Battle;
  after: Battle;
  entry: HistoryEntry;
}

/** Turn 0 is the set-up, which may have no steps. */
export interface PlayedTurn {
  turn: number;
  before: Battle;
  after: Battle;
  steps: PlayedStep[];
}

/** A battle with every state that it passed through. The states share whatever did not change. */
export interface BattleRecord {
  opening: Battle;
  steps: PlayedStep[];
}

/** Steps that were undone are no part of the battle. */
export function recordOf(timeline: Timeline<Battle>): BattleRecord {
  let shown = seek(timeline, 0);
  const opening = shown.state;
  const steps = timeline.entries.slice(0, timeline.cursor).map((entry) => {
    const before = shown.state;
    shown = redo(shown);
    return { before, after: shown.state, entry };
  });
  return { opening, steps };
}

export function battleAt({ opening, steps }: BattleRecord, position: number): Battle {
  return steps[position - 1]?.after ?? opening;
}

/** The draw that starts a turn belongs to that turn. */
export function turnsOf({ opening, steps }: BattleRecord): PlayedTurn[] {
  let current: PlayedTurn = { turn: opening.turn, before: opening, after: opening, steps: [] };
  const turns = [current];
  for (const step of steps) {
    if (step.after.turn !== current.turn) {
      current = { turn: step.after.turn, before: step.before, after: step.after, steps: [] };
      turns.push(current);
    }
    current.steps.push(step);
    current.after = step.after;
  }
  return turns;
}

export function startsTurn({ before, after }: PlayedStep): boolean {
  return after.turn !== before.turn;
}

export function startsActivation(step: PlayedStep): boolean {
  const card = step.after.activation?.cardId;
  return startsTurn(step) || (card !== undefined && card !== step.before.activation?.cardId);
}

/** The positions, counted in steps done, just after each step of some kind. */
export function positionsOf({ steps }: BattleRecord, isWanted: (step: PlayedStep) => boolean): number[] {
  return steps.flatMap((step, index) => (isWanted(step) ? [index + 1] : []));
}

export function turnTitle(turn: number): string {
  return turn === 0 ? 'The set-up' : `Turn ${turn}`;
}
