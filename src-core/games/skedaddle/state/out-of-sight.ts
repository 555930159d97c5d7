import type { Battle } from './battle-state';

/** Whether the camera has lost a piece. No rule of the game depends on it. */
export function isOutOfSight({ outOfSightIds }: Battle, id: string): boolean {
  return outOfSightIds?.includes(id) ?? false;
}

export function setOutOfSight(battle: Battle, id: string, isOut: boolean): void {
  if (isOutOfSight(battle, id) === isOut) return;
  const others = (battle.outOfSightIds ?? []).filter((other) => other !== id);
  battle.outOfSightIds = isOut ? [...others, id] : others;
}
