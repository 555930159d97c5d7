import { rollDie } from '../../../engine/dice';
import type { Referee } from '../../../engine/game';
import { nameOf, type Shootout } from './state';

export interface Dispute {
  caller: number;
  call: 'odd' | 'even';
}

/** It settles an argument and nothing else: the turn stays where it was. */
export function dispute(state: Shootout, { caller, call }: Dispute, referee: Referee): void {
  if (!state.seats[caller]) referee.refuse('Nobody sits there.');
  const name = nameOf(state, caller);
  const purpose = `${name} calls ${call}`;
  const sides = state.rules.chart.length;
  const verdict = (face: number): string => ((face % 2 === 1) === (call === 'odd') ? 'wins' : 'loses');
  referee.label(purpose);
  rollDie(referee, { sides, purpose }, (face) => `${purpose}, and ${verdict(face)} the dispute.`);
}
