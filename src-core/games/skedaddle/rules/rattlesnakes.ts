import type { Referee } from '../../../engine/game';
import type { Animal, Battle, Figure } from '../state/battle-state';
import type { DiceTest } from './dice-test';
import { animalTest, rollAnimalTest } from './stat-tests';
import { inchesBetween, type Reading, survey, whyTooFar } from './measuring';
import { isStanding, liveSnakes, nameOf, pieceOf } from '../state/pieces';
import { takeHits } from './wounds';
import { mentionPiece, tell } from '../events/tell';

export function snakesInReach(battle: Battle, figure: Figure): Animal[] {
  if (!battle.mapped || !isStanding(figure)) return [];
  const reachInches = battle.rules.settings.snakeRangeInches.value;
  return liveSnakes(battle).filter((snake) => inchesBetween(battle, snake.id, figure.id) <= reachInches);
}

function strikeTest(battle: Battle, snakeId: string): DiceTest {
  return animalTest(battle, snakeId, {
    who: nameOf(battle, snakeId),
    what: 'its strike',
    baseSides: battle.rules.settings.snakeStrikeDie.value,
    count: 1,
  });
}

function strike(battle: Battle, referee: Referee, snakeId: string, figure: Figure): void {
  const victimId = figure.horseId ?? figure.id;
  tell(referee, {
    kind: 'strike',
    actor: mentionPiece(battle, snakeId),
    target: mentionPiece(battle, victimId),
  });
  const { passes } = rollAnimalTest(battle, referee, snakeId, strikeTest(battle, snakeId));
  if (passes > 0) takeHits(battle, referee, victimId, { hits: passes });
  else if (referee.knowsOnlyOutcome) tell(referee, { kind: 'missed', actor: mentionPiece(battle, snakeId) });
}

/** Each snake in reach strikes once, when a figure ends its activation or an ordered action. */
export function provokeSnakes(
  battle: Battle,
  referee: Referee,
  figure: Figure,
  except: readonly Animal[] = [],
): void {
  for (const snake of snakesInReach(battle, figure)) {
    if (isStanding(figure) && !except.includes(snake)) strike(battle, referee, snake.id, figure);
  }
}

/** A strike that the players call, as they must with no map. */
export function callStrike(
  battle: Battle,
  referee: Referee,
  snakeId: string,
  figure: Figure,
  reading?: Reading,
): void {
  const snake = pieceOf(battle, snakeId);
  if (snake.kind !== 'snake' || !snake.model.alive) referee.refuse('Only a live rattlesnake strikes.');
  if (!isStanding(figure)) referee.refuse(`${figure.name} is not on the table.`);
  const reach = { of: 'a rattlesnake', inches: battle.rules.settings.snakeRangeInches.value };
  referee.refuseUnlessWaived(
    whyTooFar(battle, figure.id, survey(battle, snakeId, figure.id, reading).inches, reach),
  );
  strike(battle, referee, snakeId, figure);
}
