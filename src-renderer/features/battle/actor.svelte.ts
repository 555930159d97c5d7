import { nextActor } from '../../../src-core/games/skedaddle/flow/next-up';
import type { Battle, Figure } from '../../../src-core/games/skedaddle/state/battle-state';

/** The pick lapses with the next step. It is kept here because the table display follows it too. */
let picked = $state.raw<{ battle: Battle; figureId: string } | null>(null);

export function pickActor(battle: Battle, figureId: string): void {
  picked = { battle, figureId };
}

export function actorIn(battle: Battle): Figure | undefined {
  return nextActor(battle, picked?.battle === battle ? picked.figureId : null);
}
