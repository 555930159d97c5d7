import type { Referee } from '../../../engine/game';
import { sumOf } from '../../../numbers';
import { plainTitleOf } from '../../../table/terrain-naming';
import { liveCardsLeft } from '../turn/activation-cards';
import type { Battle } from '../state/battle-state';
import { allianceTotals, heldBy } from './score';
import { canScore, objectivesOf, type ScenarioInPlay } from '../state/scenario-state';
import { mention, tell } from '../events/tell';

function scoreHolds(battle: Battle, referee: Referee, play: ScenarioInPlay): void {
  const holds = objectivesOf(play.terms, 'hold').filter(({ when }) => when === 'each-turn');
  for (const side of battle.sides) {
    const held = holds
      .filter((hold) => canScore(battle, play, hold, side.id))
      .flatMap((hold) =>
        heldBy(battle, hold, side.id).map((piece) => ({
          id: piece.id,
          name: plainTitleOf(piece),
          hold,
        })),
      );
    const points = sumOf(held, ({ hold }) => hold.points);
    if (points === 0) continue;
    const byObjective = play.terms.objectives.map((objective) =>
      sumOf(held, ({ hold }) => (hold === objective ? hold.points : 0)),
    );
    play.awards.push({ sideId: side.id, points, reason: `in turn ${battle.turn}`, byObjective });
    tell(referee, { kind: 'places-held', side: mention(side), points, places: held.map(mention) });
  }
}

function isLastTurn({ scenario, turn }: Battle): boolean {
  return turn >= (scenario?.terms.turnLimit ?? Infinity);
}

/** Scores the turn that is ending, once, and says whether that ended the scenario. */
export function closeTurn(battle: Battle, referee: Referee): boolean {
  const play = battle.scenario;
  if (!play || play.lastScoredTurn >= battle.turn) return false;
  play.lastScoredTurn = battle.turn;
  scoreHolds(battle, referee, play);
  const { targetPoints } = play.terms;
  const isReached = allianceTotals(battle).some(({ total }) => total >= (targetPoints ?? Infinity));
  if (play.isOver || !(isReached || isLastTurn(battle))) return false;
  play.isOver = true;
  referee.label('Final score');
  tell(
    referee,
    isReached && targetPoints !== null
      ? { kind: 'target-reached', points: targetPoints }
      : { kind: 'last-turn-ended', turn: battle.turn },
  );
  return true;
}

/** The last turn's deck is empty, so the next draw brings the final score. */
export function awaitsFinalScore(battle: Battle): boolean {
  const isUnscored = (battle.scenario?.lastScoredTurn ?? Infinity) < battle.turn;
  return isUnscored && isLastTurn(battle) && liveCardsLeft(battle).length === 0;
}

/** With no map the app cannot see who holds what, so it asks before the turn is scored. */
export function scenarioReminder(battle: Battle): string | null {
  const { scenario: play, mapped, turn } = battle;
  if (!play || mapped || turn === 0 || liveCardsLeft(battle).length > 0) return null;
  const isDue = objectivesOf(play.terms, 'hold').some(
    ({ when }) => when === 'each-turn' || isLastTurn(battle),
  );
  return isDue ? 'The turn is about to be scored. Open the score and say who holds what.' : null;
}
