import { counted } from '../../../words';
import type { Effect, Row } from './rules';

function effectText(effect: Effect): string {
  switch (effect.kind) {
    case 'miss':
      return 'nothing happens';
    case 'heal':
      return `you get ${effect.tokens} back`;
    case 'ricochet':
      return `a bystander you pick loses ${effect.tokens}`;
    case 'backfire':
      return `it costs you ${effect.tokens}`;
    case 'everyone':
      return `the whole room loses ${effect.tokens}, you too`;
    case 'hit':
      return effect.extraTargets === 0
        ? `${effect.tokens} off the target`
        : `${effect.tokens} off the target and up to ${counted(effect.extraTargets, 'other')}`;
  }
}

export function rowText({ effects }: Row): string {
  const text = effects.map(effectText).join(', or ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}
