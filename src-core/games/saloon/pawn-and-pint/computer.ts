import { pickOne } from '../../../engine/chance';
import { computerChance } from '../saloon-game';
import { changesFrom, type Choice, choicesFor } from './chart';
import { healthOf, rivals, type Shootout, type Shot } from './state';

/** In tokens: a rival who is out can neither heal nor shoot back. */
const KNOCKOUT_WORTH = 1.5;

function bestOf<Option>(state: Shootout, options: Option[], worth: (option: Option) => number): Option {
  const worths = options.map(worth);
  const most = Math.max(...worths);
  const best = options.filter((_, index) => worths[index] === most);
  return (best.length > 1 ? pickOne(computerChance(state.chance), best) : best[0]) as Option;
}

/** A rival on their last token, whom any hit puts out. Failing that the healthiest, on whom no hit is wasted. */
export function computerTarget(state: Shootout): number {
  return bestOf(state, rivals(state), (seat) =>
    healthOf(state, seat) === 1 ? Infinity : healthOf(state, seat),
  );
}

export function computerChoice(state: Shootout, shot: Shot): Choice {
  return bestOf(state, choicesFor(state, shot), (choice) =>
    changesFrom(state, shot, choice).reduce((worth, change, seat) => {
      const isKnockout = change < 0 && healthOf(state, seat) + change === 0;
      const harm = (isKnockout ? KNOCKOUT_WORTH : 0) - change;
      return seat === shot.shooter ? worth - harm : worth + harm;
    }, 0),
  );
}
