import type { Component } from 'svelte';
import type { GameState } from '../../../src-core/engine/game';
import type { GameSession } from '../../services/game-session.svelte';

/** Each game's folder, named by its id, holds these four components. */
interface SaloonParts {
  /** A picture for the Saloon's menu. */
  Cover: Component;
  Rules: Component;
  Setup: Component<{ onback: () => void }>;
  Play: Component<{ session: GameSession<GameState, never> }>;
}

const modules = import.meta.glob('./*/{Cover,Rules,Setup,Play}.svelte', { import: 'default' });

export function saloonPart<Name extends keyof SaloonParts>(
  gameId: string,
  name: Name,
): Promise<SaloonParts[Name]> {
  return modules[`./${gameId}/${name}.svelte`]?.() as Promise<SaloonParts[Name]>;
}
