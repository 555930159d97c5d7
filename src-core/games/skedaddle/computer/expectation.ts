import { type DiceRequest, type Referee, Refusal } from '../../../engine/game';
import { chooseDefault } from '../../../engine/questions';
import { oddsOfOneRoll } from '../rules/dice-test';
import type { Battle } from '../state/battle-state';
import { scratchCopy } from './imagined-battle';
import { trialWeights } from './trial-weights';

/** How many dice pass in each roll so far, and the odds of that. */
interface Branch {
  passes: number[];
  odds: number;
}

function ignore(): void {
  // Nobody reads a trial's events.
}

function refuse(reason: Refusal['reason']): never {
  throw new Refusal(reason);
}

/** Middling faces, so that the highest and lowest set nothing off. */
function facesPassing({ sides, count, needs = 1 }: DiceRequest, passes: number): number[] {
  const [pass, fail] = [Math.ceil((needs + sides) / 2), Math.min(sides, Math.ceil(needs / 2))];
  return Array.from({ length: count }, (_, die) => (die < passes ? pass : fail));
}

/** Follows `branch`, and beyond its end takes the likeliest result of each roll, leaving the others in `untried`. */
function refereeOf(branch: Branch, untried: Branch[]): Referee {
  let rolls = 0;
  return {
    ...{ keepsEvents: false, tell: ignore, report: ignore, record: ignore, label: ignore, refuse },
    refuseUnlessWaived: (reason) => (reason === null ? undefined : refuse(reason)),
    choose: chooseDefault,
    roll(request) {
      if (rolls === branch.passes.length) {
        const odds = oddsOfOneRoll({ sides: request.sides, needs: request.needs ?? 1 }, request.count);
        const likeliest = odds.indexOf(Math.max(...odds));
        odds.forEach((share, passes) => {
          if (share > 0 && passes !== likeliest)
            untried.push({ passes: [...branch.passes, passes], odds: branch.odds * share });
        });
        branch.passes.push(likeliest);
        branch.odds *= odds[likeliest] ?? 1;
      }
      return facesPassing(request, branch.passes[rolls++] ?? 0);
    },
  };
}

/**
 * The average of what `trial` returns, over the ways that its dice could fall, likeliest first. Each is played on a
 * copy of the battle. Null if the rules refuse it.
 */
export function expectation(
  battle: Battle,
  trial: (copy: Battle, referee: Referee) => number,
): number | null {
  const untried: Branch[] = [{ passes: [], odds: 1 }];
  let [total, covered] = [0, 0];
  try {
    for (let left = trialWeights().mostOutcomes; left > 0; left--) {
      const branch = untried.sort((one, other) => one.odds - other.odds).pop();
      if (!branch) break;
      const worth = trial(scratchCopy(battle), refereeOf(branch, untried));
      total += worth * branch.odds;
      covered += branch.odds;
    }
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
  return total / covered;
}
