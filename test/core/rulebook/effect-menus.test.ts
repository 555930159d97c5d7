import { describe, expect, it } from 'vitest';
import { effectsSchema } from '../../../src-core/games/skedaddle/state/effect-faults';
import { effectSentence } from '../../../src-core/games/skedaddle/state/effect-sentence';
import { blankEffect, refitted, withMoment } from '../../../src-core/rulebook/effect-editing';
import {
  changeLine,
  changeMenu,
  conditionLine,
  conditionMenu,
  momentMenu,
  targetsMenu,
} from '../../../src-core/rulebook/effect-menus';
import { houseRules } from '../games/skedaddle/scene';
import { TEN_EFFECTS } from '../games/skedaddle/ten-effects';

const namesIn = (menu) => menu.map(([, name]) => name);

describe('the menus of an effect', () => {
  it.each(['figure', 'card', 'scenario'] as const)('offer a %s only what can be saved and shown', (owner) => {
    const setting = { owner, rules: houseRules, forces: ['Deputies'], pieces: ['Station'] };
    const schema = effectsSchema(owner);
    const faults: string[] = [];
    const check = (edited, lineOf = () => [], part = {}) => {
      const made = refitted(edited, owner);
      const sentence = effectSentence(made, owner);
      const isShown = lineOf(made).every(
        (blank) => !blank.options || blank.options.some(([value]) => value === part[blank.key]),
      );
      if (!schema.safeParse([made]).success || /undefined/.test(sentence) || !isShown) faults.push(sentence);
      return made;
    };
    for (const [when] of momentMenu(owner)) {
      const timed = check(withMoment(blankEffect(owner), owner, when));
      expect(targetsMenu(timed, owner).map(([who]) => who)).toContain(timed.who);
      if (!['always', 'played', 'turn-ends', 'is-hit'].includes(when)) continue;
      for (const [who] of new Map(targetsMenu(timed, owner).map((one) => [one[0].kind, one])).values()) {
        const aimed = check({ ...timed, who });
        for (const [one] of changeMenu(aimed, setting))
          check({ ...aimed, do: [one] }, (made) => changeLine(one, made, setting), one);
        for (const [one] of conditionMenu(aimed, setting))
          check({ ...aimed, if: [one] }, (made) => conditionLine(one, made, setting), one);
      }
    }
    expect(faults).toEqual([]);
  });

  it('offer cancelling a hit only when somebody is hit', () => {
    const setting = { owner: 'card', rules: houseRules } as const;
    expect(namesIn(changeMenu(TEN_EFFECTS.pocketBible, setting))).toContain('Cancel hits');
    expect(namesIn(changeMenu(TEN_EFFECTS.sunInHisEyes, setting))).not.toContain('Cancel hits');
  });

  it('take a reroll in answer to a roll to mean that roll', () => {
    const second = refitted({ ...TEN_EFFECTS.nimble, when: 'has-rolled' }, 'figure');
    expect(second.until).toBe('now');
    expect(effectSentence(second, 'figure')).toContain('rerolls one failed Agility die at once.');
  });

  it('drop what a new moment has no use for', () => {
    expect(refitted({ ...TEN_EFFECTS.hardToKill, when: 'always' }, 'figure')).toEqual(blankEffect('figure'));
  });
});
