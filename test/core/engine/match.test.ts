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

describe('a roll in progress', () => {
  function rolling(...faces: number[]) {
    const { match } = begin('real');
    match.run({ type: 'add', points: 1 });
    match.run({ type: 'throw' });
    match.supplyFaces(faces);
    return match;
  }

  it('goes back one die at a time, across rolls, and only then to the step before', () => {
    const match = rolling(2, 3);
    expect(match.pendingRoll).toMatchObject({ request: { purpose: 'Bonus' }, faces: [] });
    match.undo();
    expect(match.pendingRoll).toMatchObject({ request: { purpose: 'Pair' }, faces: [2] });
    match.takeBackDie();
    match.takeBackDie();
    expect(match.pendingRoll).toMatchObject({ request: { purpose: 'Pair' }, faces: [] });
    match.undo();
    expect([match.pendingRoll, match.state.score]).toEqual([null, 1]);
    match.undo();
    expect(match.state.score).toBe(0);
  });

  it('gives a die again on Redo, and loses none to one Redo too many', () => {
    const match = rolling(2, 3);
    for (const press of ['undo', 'undo', 'redo', 'redo', 'redo'] as const) match[press]();
    match.supplyFaces([10]);
    expect(match.state.score).toBe(16);
  });

  it('outlasts a step that makes no difference to it, which Undo takes back first', () => {
    const match = rolling(2);
    match.run({ type: 'add', points: 4 });
    expect([match.state.score, match.pendingRoll?.faces]).toEqual([5, [2]]);
    match.undo();
    expect([match.state.score, match.pendingRoll?.faces]).toEqual([1, [2]]);
  });

  it('outlasts a refusal, its dismissal, and a face that the die lacks', () => {
    const match = rolling(2);
    match.run({ type: 'add', points: 6 });
    match.dismiss();
    match.supplyFaces([7]);
    expect([match.refusal?.reason, match.pendingRoll?.faces]).toEqual(['A D6 cannot show 7.', [2]]);
  });

  it('gives way to a step that would spoil it only when the player says so', () => {
    const match = rolling(2);
    match.run({ type: 'add', points: 99 });
    match.allowAnyway();
    expect(match.refusal?.reason).toBe('Finish or cancel this roll first: Pair. Allowing this cancels it.');
    expect([match.state.score, match.pendingRoll?.faces]).toEqual([1, [2]]);
    match.allowAnyway();
    expect([match.state.score, match.pendingRoll]).toEqual([100, null]);
  });

  it('is not replaced by another roll', () => {
    const match = rolling(2);
    expect(match.run({ type: 'throw' }).outcome).toBe('refused');
    expect(match.pendingRoll?.faces).toEqual([2]);
  });
});

describe('steps that could be redone', () => {
  /** Numbers add points, < undoes and > redoes. */
  function scoreAfter(presses: string): number {
    const { match } = begin();
    for (const press of presses) {
      if (press === '<') match.undo();
      else if (press === '>') match.redo();
      else match.run({ type: 'add', points: Number(press) });
    }
    return match.state.score;
  }

  it.each([
    ['come back when a stray step is undone', '11111<<<<<3<>>>>>', 5],
    ['come back after two strays', '111<<<44<<>>>', 3],
    ['come back after a stray within a stray', '111<<<44<5<<>>>', 3],
    ['give way to a longer run of new steps', '1<44<<>>', 8],
  ])('%s', (_, presses, score) => {
    expect(scoreAfter(presses)).toBe(score);
  });
});
