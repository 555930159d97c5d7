import { app } from '../shell/app-state.svelte';

let waitingWarbandId: string | null = null;

/** Opens New battle with this warband as one of the sides. */
export function planBattleFor(warbandId: string): void {
  waitingWarbandId = warbandId;
  app.screen = 'home';
}

export function takeWaitingWarband(): string | null {
  const warbandId = waitingWarbandId;
  waitingWarbandId = null;
  return warbandId;
}
