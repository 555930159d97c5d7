import type { Game, GameState } from '../../src-core/engine/game';
import type { Timeline } from '../../src-core/engine/history';
import { app } from './app-state.svelte';

/** Null unless the game that is open is one of these. */
export function openTimeline<State extends GameState>(game: Game<State, never>): Timeline<State> | null {
  const session = app.current?.session;
  return session?.game.id === game.id ? (session.timeline as Timeline<State>) : null;
}
