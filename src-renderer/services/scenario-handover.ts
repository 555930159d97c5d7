import type { Scenario } from '../../src-core/games/skedaddle/scenario/definition';
import { app } from './app-state.svelte';

let waiting: Scenario | undefined;

/** Opens New battle with this scenario chosen. */
export function playScenario(scenario: Scenario): void {
  waiting = scenario;
  app.goHome();
}

export function takeWaitingScenario(): Scenario | undefined {
  const taken = waiting;
  waiting = undefined;
  return taken;
}
