import type { Match, PendingRoll } from '../engine/match';
import { isAskedOf } from '../engine/questions';
import type { Viewer } from '../engine/seats';
import type { BattleCommand } from '../games/skedaddle/commands';
import { passCounts, tableOutcomes } from '../games/skedaddle/flow/table-outcomes';
import type { Battle } from '../games/skedaddle/state/battle-state';
import type { LogStep, PhoneRoll, Sight } from './protocol';

export type BattleMatch = Match<Battle, BattleCommand, Battle>;

const MOST_LOG_STEPS = 30;

export const NO_SIGHT: Sight = { view: null, log: [], eventsSoFar: [], pendingRoll: null, question: null };

/** Events alone: a step's patches hold every secret, and its label is for the laptop's Undo. */
function logOf({ timeline: { entries, cursor } }: BattleMatch): LogStep[] {
  const first = Math.max(0, cursor - MOST_LOG_STEPS);
  return entries.slice(first, cursor).map(({ events }, index) => ({ id: first + index + 1, events }));
}

/** Cancelling would put the card back, and its seat would know what is next. */
function hasTurnedCard({ realDeck }: Battle, { eventsSoFar }: PendingRoll): boolean {
  return !realDeck && eventsSoFar.some((event) => 'data' in event && event.data?.kind === 'card-drawn');
}

function rollFor(match: BattleMatch, roll: PendingRoll, isYours: boolean): PhoneRoll {
  const { request, faces, given } = roll;
  const trial = isYours && match.trial();
  const isAnswer = (item: (typeof given)[number]): boolean => typeof item === 'object' && 'optionId' in item;
  const last = given.at(-1);
  return {
    request,
    faces,
    isYours,
    outcomes: trial ? tableOutcomes(match.state, trial) : [],
    passCounts: trial ? passCounts(match.state, trial) : [],
    mayTakeBackDie: isYours && last !== undefined && !isAnswer(last),
    mayCancel: isYours && !given.some(isAnswer) && !hasTurnedCard(match.state, roll),
  };
}

/** The one place where the match is read for a phone. */
export function sightOf(match: BattleMatch, viewer: Viewer): Sight {
  const { pendingRoll, pendingQuestion: asked, pendingSeatId } = match;
  const beganIt = viewer !== null && viewer === pendingSeatId;
  const question = match.questionFor(viewer);
  const state = asked?.cursor === match.timeline.cursor ? (asked.stateSoFar as Battle) : match.state;
  return {
    view: match.game.view(state, viewer),
    log: logOf(match),
    eventsSoFar: match.pending?.eventsSoFar ?? [],
    pendingRoll: pendingRoll && rollFor(match, pendingRoll, beganIt),
    question: question && {
      ...question,
      isYours: question.seatId === null ? beganIt : isAskedOf(question, viewer),
    },
  };
}
