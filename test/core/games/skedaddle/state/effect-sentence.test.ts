import { describe, expect, it } from 'vitest';
import { effectSentence } from '../../../../../src-core/games/skedaddle/state/effect-sentence';
import { effect, TEN_EFFECTS } from '../ten-effects';

describe('an effect read back', () => {
  it.each([
    ['nimble', 'figure', 'When this character is hit, it rerolls one failed Agility die for one test.'],
    ['steady', 'figure', 'This character has +1 Marksmanship if it has not moved this activation.'],
    ['inspiring', 'figure', 'Each friend within 6″ has +1 Guts.'],
    ['fanning', 'figure', 'This character rolls 1 more Marksmanship die if the weapon is a Sixgun.'],
    [
      'ambush',
      'card',
      'Play when an enemy ends a move: a chosen friend takes a free shot at that enemy if it is within 6″ of that enemy and can see that enemy.',
    ],
    ['standTogether', 'card', 'Each friend within 4″ of a chosen character has +1 Guts until the turn ends.'],
    ['sunInHisEyes', 'card', 'Play when an enemy shoots: that enemy has −2 Marksmanship for one test.'],
    ['pocketBible', 'card', 'Play when a friend is hit: that friend cancels 1 hit.'],
    [
      'hardToKill',
      'figure',
      'Once a battle, when this character would be killed, it ignores the wound if a D6 rolls 5 or more.',
    ],
    ['rusty', 'figure', 'When this character has rolled, it jams its gun if all the dice show 1.'],
  ] as const)('says %s', (name, owner, sentence) => {
    expect(effectSentence(TEN_EFFECTS[name], owner)).toBe(sentence);
  });

  it('gives lengths in the reader’s units', () => {
    expect(effectSentence(TEN_EFFECTS.inspiring, 'figure', 'centimetres')).toMatch(/within 15\.2\d?\scm has/);
  });

  it('speaks of a side, and says that an effect is optional', () => {
    const lucky = effect({
      when: 'turn-starts',
      if: [{ kind: 'is', of: 'holder', state: 'hidden' }],
      do: [{ kind: 'draw-special' }],
      optional: true,
    });
    expect(effectSentence(lucky, 'figure')).toBe(
      'If you wish, when a turn starts, your side draws a special card if this character is hidden.',
    );
  });
});
