import { describe, expect, it } from 'vitest';
import { undo } from '../../../../src-core/engine/history';
import { lastRollOf } from '../../../../src-core/games/skedaddle/last-roll';
import { scene } from './scene';

const duel = (seed = 'scene') => scene({ Deputy: [10, 10] }, { Bandit: [16, 10] }, { seed });

describe('the last roll', () => {
  const shot = () =>
    duel().draw('Deputy').act('Deputy', { type: 'shoot', target: 'Bandit', slot: 0 }, [1, 2]);

  it('outlasts steps with no dice, and carries no patches', () => {
    const roll = lastRollOf(shot().draw('Bandit').timeline);
    expect(roll.events.find(({ type }) => type === 'rolled')).toMatchObject({ faces: [1, 2] });
    expect([roll.undo, roll.redo]).toEqual([[], []]);
  });

  it('is taken back by undo', () => {
    expect(lastRollOf(undo(shot().timeline))).toBeNull();
  });
});
