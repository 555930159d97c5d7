import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
import type { BattleCommand } from '../../../../src-core/games/skedaddle/commands';
import type { GameSession } from '../../../services/game-session.svelte';

export interface SessionProps {
  session: GameSession<Battle, BattleCommand>;
}

export interface DialogProps extends SessionProps {
  onclose: () => void;
}
