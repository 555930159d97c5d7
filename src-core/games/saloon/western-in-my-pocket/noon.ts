import { step } from '../../../engine/step';
import { cardsUntilNoon } from './clock';
import { westernInMyPocket } from './game';
import type { Pocket, PocketCommand } from './state';

/** Whether the command needs a card when none is left. It is tried only then, so it reads no card ahead. */
export function bringsNoon(state: Pocket, command: PocketCommand): boolean {
  if (cardsUntilNoon(state) > 0) return false;
  const result = step(westernInMyPocket, state, command);
  const phase = result.outcome === 'done' ? result.state.phase : null;
  return phase?.kind === 'lost' && phase.cause === 'noon';
}

/** Every road ends in an event, apart from a skedaddle. */
export function isTooLateToTravel(state: Pocket): boolean {
  return state.phase.kind !== 'fight' && cardsUntilNoon(state) === 0;
}
