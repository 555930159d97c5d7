import type { Actor } from './actor';
import type { Plan } from './plan';

export function recovery(actor: Actor): Plan[] {
  const { figure, situation } = actor;
  if (!figure.shocked || !actor.can('recover')) return [];
  const worth = situation.weights.fighting.recovery;
  return [{ commands: [{ type: 'recover', figureId: figure.id }], reason: { kind: 'recover' }, worth }];
}
