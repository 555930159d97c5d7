import type { Referee } from '../../../engine/game';
import type { Battle } from '../state/battle-state';
import type { Occasion } from './occasion';

export type Listener = (referee: Referee, occasion: Occasion) => void;

/** Effects call on actions, which announce moments in their turn, so the listener is handed down for each command. */
const listeners = new WeakMap<Battle, Listener | null>();

export function listenTo(battle: Battle, listener: Listener | null): void {
  if (listener || listeners.has(battle)) listeners.set(battle, listener);
}

/** Lets effects answer a moment. They may change anything, so the caller looks again at whoever it was dealing with. */
export function announce(battle: Battle, referee: Referee, occasion: Occasion): void {
  listeners.get(battle)?.(referee, occasion);
}
