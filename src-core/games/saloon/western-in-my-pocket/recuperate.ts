import type { Referee } from '../../../engine/game';
import { spendCard } from './clock';
import { tileHere } from './roads';
import { changeHealth } from './sheriff';
import type { Pocket } from './state';

export function whyNoRest({ turn, visit, health, rules }: Pocket): string | null {
  if (turn === 0) return 'Finish a turn first.';
  if (visit.rested) return 'You have already recuperated this turn.';
  return health === rules.settings.mostHealth ? 'You have no wounds to tend.' : null;
}

export function restHealth(state: Pocket): number {
  return state.rules.settings.restHealth + tileHere(state).restHealth;
}

export function recuperate(state: Pocket, referee: Referee): void {
  const reason = whyNoRest(state);
  if (reason) referee.refuse(reason);
  state.visit.rested = true;
  referee.tell(`${state.sheriff.name} recuperates.`);
  if (spendCard(state, referee) !== null) changeHealth(state, restHealth(state), referee);
}
