import { type Scenario, shippedScenarios } from '../../../src-core/games/skedaddle/scenario/definition';
import { app } from '../../services/app-state.svelte';

/** Sidewinder's own, then the open campaign's. */
export function allScenarios(): Scenario[] {
  return [...shippedScenarios(), ...(app.campaign?.session.state.scenarios ?? [])];
}
