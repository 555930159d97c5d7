import { app } from './app-state.svelte';

let waitingIds: readonly string[] | null = null;

/** Opens New battle with these warbands among the sides, or with none named, the usual rivals. */
export function planBattleFor(...warbandIds: string[]): void {
  waitingIds = warbandIds;
  app.screen = 'home';
}

export function takeWaitingWarbands(): readonly string[] | null {
  const warbandIds = waitingIds;
  waitingIds = null;
  return warbandIds;
}
