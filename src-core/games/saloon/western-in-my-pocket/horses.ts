import { sumOf } from '../../../numbers';
import { lookUp } from './rules';
import { perksOf } from './sheriff';
import type { Pocket } from './state';

function spurBursts({ gear, rules, spursUsed }: Pocket): number {
  return spursUsed ? 0 : Math.max(0, ...gear.map(({ id }) => lookUp(rules.items, id).bursts));
}

export function burstsLeft(state: Pocket): number {
  if (!state.horse) return 0;
  const { horseBursts, shoeBursts } = state.rules.settings;
  const skilled = sumOf(perksOf(state), (perk) => perk.bursts);
  return horseBursts + skilled + (state.shod ? shoeBursts : 0) + spurBursts(state) - state.burstsUsed;
}

/** The spurs go first, so that their slot can be freed. */
export function spendBurst(state: Pocket): void {
  if (spurBursts(state) > 0) state.spursUsed = true;
  else state.burstsUsed++;
}
