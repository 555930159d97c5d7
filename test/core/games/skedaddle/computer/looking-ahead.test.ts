import { describe, expect, it } from 'vitest';
import { Actor } from '../../../../../src-core/games/skedaddle/computer/actor';
import { duelsOf } from '../../../../../src-core/games/skedaddle/computer/harm';
import { followUpOf, replyOf } from '../../../../../src-core/games/skedaddle/computer/looking-ahead';
import { Situation } from '../../../../../src-core/games/skedaddle/computer/situation';
import { trialWeights } from '../../../../../src-core/games/skedaddle/computer/trial-weights';
import { battleView } from '../../../../../src-core/games/skedaddle/view';
import { type Posse, type Scene, scene } from '../scene';

/** Both carry a sixgun, which reaches 16″, and move 6″. */
const table = (friends: Posse = {}) =>
  scene({ Deputy: [40.5, 10.5], ...friends }, { Bandit: [4.5, 10.5] }).draw('Deputy');

/** What the Deputy foresees if he ends so many inches from the Bandit. */
function foreseen({ battle }: Scene, inches: number, isHidden = false) {
  const view = battleView(battle, 'side-1');
  const actor = new Actor(new Situation(view, 'side-1', 'legend', 'test'), view.figures[0]!, []);
  const spot = actor.situation.ground.spotAt({ x: 5.5 + inches, y: 10.5 });
  return { reply: replyOf(actor, duelsOf(actor)[0]!)(spot, isHidden), followUp: followUpOf(actor)(spot) };
}

describe('a legend looks ahead', () => {
  const { afterMoving, distraction } = trialWeights().lookingAhead;

  it('to a shot after a Move, the enemy’s and its own', () => {
    const [standing, moving] = [foreseen(table(), 16), foreseen(table(), 20)];
    expect(standing.reply).toBeGreaterThan(0);
    expect(standing.followUp).toBeGreaterThan(0);
    expect(moving.reply).toBeCloseTo(afterMoving * standing.reply);
    expect(moving.followUp).toBeCloseTo(afterMoving * standing.followUp);
    expect(foreseen(table(), 23)).toEqual({ reply: 0, followUp: 0 });
  });

  it('and fears no Move from the shocked, nor a long shot while hidden', () => {
    expect(foreseen(table().edit('Bandit', { shocked: true }), 20).reply).toBe(0);
    expect(foreseen(table(), 16, true).reply).toBe(0);
  });

  it('and counts less a shot that would otherwise fall on a friend', () => {
    const covered = table({ Twin: { at: [4.5, 31.5], type: 'Deputy' } });
    expect(foreseen(covered, 20).reply).toBeLessThan((1 - distraction + 0.01) * foreseen(table(), 20).reply);
  });
});
