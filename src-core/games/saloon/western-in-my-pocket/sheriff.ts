import type { Referee } from '../../../engine/game';
import { clamp } from '../../../numbers';
import { lookUp, type Perk } from './rules';
import type { Pocket } from './state';

export function has({ sheriff }: Pocket, perkId: string): boolean {
  return sheriff.trait === perkId || sheriff.skills.includes(perkId);
}

export function perksOf({ rules, sheriff }: Pick<Pocket, 'rules' | 'sheriff'>): Perk[] {
  return [lookUp(rules.traits, sheriff.trait), ...sheriff.skills.map((id) => lookUp(rules.skills, id))];
}

export function changeHealth(state: Pocket, change: number, referee: Referee): void {
  const health = clamp(state.health + change, 0, state.rules.settings.mostHealth);
  if (health === state.health) return;
  referee.tell(`Health ${health > state.health ? 'rises' : 'falls'} to ${health}.`);
  state.health = health;
  if (health > 0) return;
  state.phase = { kind: 'lost', cause: 'wounds' };
  referee.tell(`${state.sheriff.name} goes down, and stays down.`);
}
