import { describe, expect, it, vi } from 'vitest';
import { beginTimeline } from '../../../src-core/engine/history';
import { Match } from '../../../src-core/engine/match';
import { WATCHER } from '../../../src-core/engine/seats';
import { toy, toyGame } from './toy-game';

function begin(dice: 'app' | 'real' = 'app') {
  const match = new Match(toyGame, beginTimeline(toy(0, dice)));
  const heard = vi.fn();
  return { match, heard, stop: match.listen(heard) };
}

describe('a match', () => {
  it('tells its listeners of each change, until they stop', () => {
    const { match, heard, stop } = begin();
    match.run({ type: 'add', points: 0 });
    match.dismiss();
    expect(heard).not.toHaveBeenCalled();
    match.run({ type: 'add', points: 2 });
    match.undo();
    expect(heard).toHaveBeenCalledTimes(2);
    stop();
    match.redo();
    expect(heard).toHaveBeenCalledTimes(2);
    expect(match.viewFor(WATCHER)).toEqual({ score: 2 });
  });

  it('gives the host the rule’s own words for a bad value', () => {
    const { match } = begin();
    match.run({ type: 'add', points: -0.5 });
    expect(match.refusal).toEqual({ reason: 'Points cannot be taken away.', waivable: false });
  });
});

describe('a seat', () => {
  it('plays a step that the host can undo', () => {
    const { match } = begin();
    expect(match.runFor('ann', { type: 'add', points: 3 })).toEqual({ outcome: 'done' });
    expect(match.state.score).toBe(3);
    match.undo();
    expect(match.state.score).toBe(0);
  });

  it.each([
    ['cat', { type: 'throw' }, 'That seat is not in this game.'],
    ['ann', null, 'That is not a command of this game.'],
    ['ann', { type: 'add', points: '3' }, 'That is not a command of this game.'],
    ['bob', { type: 'add', points: 3 }, 'Only the laptop can do that.'],
    ['ann', { type: 'add', points: 6 }, 'Five is the most.'],
  ])('%s is refused %j in private', (seatId, sent, reason) => {
    const { match, heard } = begin();
    expect(match.runFor(seatId, sent)).toEqual({ outcome: 'refused', reason, waivable: false });
    match.allowAnyway();
    expect([match.refusal, match.state.score]).toEqual([null, 0]);
    expect(heard).not.toHaveBeenCalled();
  });

  it('shares its roll with the host, and with no other seat', () => {
    const { match } = begin('real');
    expect(match.runFor('bob', { type: 'throw' }).outcome).toBe('needs');
    expect(match.runFor('ann', { type: 'add', points: 1 })).toMatchObject({ reason: 'Wait for the dice.' });
    expect(match.supplyFaces([6, 6], 'ann').outcome).toBe('refused');
    expect(match.rollForMe('ann').outcome).toBe('refused');
    match.dismiss('ann');
    expect(match.supplyFaces([7, 1], 'bob')).toMatchObject({ reason: 'A D6 cannot show 7.' });
    expect(match.supplyFaces([2, 3], 'bob').outcome).toBe('needs');
    match.supplyFaces([10]);
    expect([match.state.score, match.pendingRoll]).toEqual([15, null]);
  });
});
