import type { Referee } from '../../../engine/game';
import { takeAction } from './take-action';
import type { Battle, Figure } from '../state/battle-state';
import { passesTest } from '../rules/stat-tests';

export function whyNotRecover(figure: Figure): string | null {
  return figure.shocked ? null : `${figure.name} is not shocked.`;
}

export function recover(battle: Battle, referee: Referee, figure: Figure): void {
  takeAction(battle, referee, figure, {
    kind: 'recover',
    told: `${figure.name} tries to recover`,
    objections: [whyNotRecover(figure)],
    resolve() {
      if (passesTest(battle, referee, figure, 'guts')) figure.shocked = false;
      referee.tell(`${figure.name} ${figure.shocked ? 'is still shocked' : 'recovers'}.`);
    },
  });
}
