import type { Battle, Figure } from '../../../src-core/games/skedaddle/state/battle-state';
import { isLost } from '../../../src-core/games/skedaddle/state/pieces';
import type { BattleControls } from './battle-controls.svelte';

/** For the list beside the map, and for the board that stands in for a map. */
export interface PosseListProps {
  battle: Battle;
  actor: Figure | undefined;
  /** With none, it is only for looking at. */
  controls?: BattleControls;
  litIds?: readonly string[];
}

export function figureClasses(
  figure: Figure,
  actor: Figure | undefined,
  litIds: readonly string[],
): Record<'acting' | 'lit' | 'lost', boolean> {
  return { acting: figure.id === actor?.id, lit: litIds.includes(figure.id), lost: isLost(figure) };
}
