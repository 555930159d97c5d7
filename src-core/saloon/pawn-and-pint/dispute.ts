import type { Referee } from '../../engine/game';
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
  const [face = 1] = referee.roll({ sides, count: 1, purpose });
  const verdict = (face % 2 === 1) === (call === 'odd') ? 'wins' : 'loses';
  referee.label(purpose);
  referee.record({ type: 'rolled', text: `${purpose}, and ${verdict} the dispute.`, sides, faces: [face] });
}
