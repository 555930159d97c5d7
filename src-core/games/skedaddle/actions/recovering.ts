import type { Referee } from '../../../engine/game';
import { takeAction } from './take-action';
import type { Battle, Figure } from '../state/battle-state';
import { passesTest } from '../rules/stat-tests';
import { mention, tell } from '../events/tell';
import { TESTED_STATS } from './tested-stats';

export function whyNotRecover(figure: Figure): string | null {
  return figure.shocked ? null : `${figure.name} is not shocked.`;
}

export function recover(battle: Battle, referee: Referee, figure: Figure): void {
  takeAction(battle, referee, figure, {
    kind: 'recover',

    objections: [whyNotRecover(figure)],
    resolve() {
      if (passesTest(battle, referee, figure, TESTED_STATS.recover)) figure.shocked = false;
      tell(referee, { kind: figure.shocked ? 'still-shocked' : 'recovered', actor: mention(figure) });
    },
  });
}
