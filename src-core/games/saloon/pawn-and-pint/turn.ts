import type { Referee } from '../../../engine/game';
import { healthOf, livingSeats, nameOf, resultText, type Shootout, type Shot } from './state';

function nextShooter(state: Shootout, { shooter, target }: Shot): number {
  if (healthOf(state, target) > 0) return target;
  const living = livingSeats(state);
  return living.find((seat) => seat >= shooter) ?? Math.min(...living);
}

export function endTurn(state: Shootout, shot: Shot, referee: Referee): void {
  const result = resultText(state);
  if (result) return referee.record({ type: 'milestone', text: result });
  state.shooter = nextShooter(state, shot);
  state.turn++;
  const name = nameOf(state, state.shooter);
  if (state.shooter === shot.shooter) referee.tell(`${name} goes again.`);
  else if (state.shooter !== shot.target) referee.tell(`The turn falls to ${name}.`);
}
