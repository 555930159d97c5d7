import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { HeldDraw } from '../../../../src-renderer/features/camera/held-draw';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function asked(mustWait: boolean) {
  const draw = vi.fn();
  const held = new HeldDraw(() => {});
  held.ask(draw, mustWait);
  return { draw, held };
}

describe('the next card, under a camera', () => {
  it('comes at once when the view is still', () => {
    expect(asked(false).draw).toHaveBeenCalledOnce();
  });

  it.each([
    ['the view settles', (held) => held.release()],
    ['an arm stays in view', () => vi.runAllTimers()],
    ['it is asked for again', (held, draw) => held.ask(draw, true)],
  ])('waits for a hand to leave, and comes once when %s', (_, act) => {
    const { draw, held } = asked(true);
    expect(draw).not.toHaveBeenCalled();
    act(held, draw);
    expect(draw).toHaveBeenCalledOnce();
    vi.runAllTimers();
    expect(draw).toHaveBeenCalledOnce();
  });

  it('does not come once it is dropped', () => {
    const { draw, held } = asked(true);
    held.drop();
    vi.runAllTimers();
    expect(draw).not.toHaveBeenCalled();
  });
});
