import { describe, expect, it } from 'vitest';
import { skedaddle } from '../../../src-core/games/skedaddle/game';
import { blankEntry } from '../../../src-core/rulebook/editing';
import { defaultRulebook, EFFECT_LISTS } from '../../../src-core/rulebook/rulebook';
import { trialOf } from '../../../src-core/rulebook/trial';
import { Scene } from '../games/skedaddle/scene';
import { TEN_EFFECTS } from '../games/skedaddle/ten-effects';

function tableFor(list, effect, seed = 'seed') {
  const book = defaultRulebook();
  book[list].push({ ...blankEntry(book, list, 'Mine', 'mine'), effects: [effect] });
  const { battle, hint } = trialOf(book, list, book[list].length - 1, seed);
  const acting = battle.figures.find(({ id }) => id === battle.activation?.figureId)?.name;
  return { table: new Scene(battle), hint, acting };
}

describe('the test table', () => {
  it('is a sound battle for every default entry', () => {
    const book = defaultRulebook();
    for (const list of EFFECT_LISTS) {
      for (const index of book[list].keys())
        expect(
          skedaddle.stateSchema.safeParse(trialOf(book, list, index, 'seed').battle).error,
        ).toBeUndefined();
    }
    expect(book).toEqual(defaultRulebook());
  });

  it('deals the card, and has the enemy about to bring its moment on', () => {
    const { table, acting, hint } = tableFor('specialCards', TEN_EFFECTS.pocketBible);
    expect(table.battle.sides.map(({ specials }) => specials.hand)).toEqual([['mine#1'], []]);
    expect(acting).toBe('Enemy');
    expect(hint).toContain('Shoot at Tester with Enemy.');
    expect(table.whyNot('Enemy', { type: 'shoot', slot: 0, target: 'Tester' })).toBeNull();
  });

  it('gives the trait or the weapon to the figure whose card is showing', () => {
    const trait = tableFor('traits', TEN_EFFECTS.fanning);
    expect(trait.acting).toBe('Tester');
    expect(trait.table.figure('Tester')).toMatchObject({
      traits: ['Mine'],
      weapons: [{ name: 'Sixgun' }, {}],
    });
    expect(tableFor('weapons', TEN_EFFECTS.rusty).table.figure('Tester').weapons[0].name).toBe('Mine');
  });

  it.each(['ace', 'king', 'queen', 'jack'])('turns up the right card whatever the shuffle: %s', (seed) => {
    expect(tableFor('specialCards', TEN_EFFECTS.ambush, seed).acting).toBe('Enemy');
    const { table } = tableFor('traits', { ...TEN_EFFECTS.nimble, when: 'activation-starts' }, seed);
    expect(table.play({ type: 'draw' }).battle.activation.figureId).toBe(table.id('Tester'));
  });

  it('leaves a figure one wound from death, where that is the moment', () => {
    expect(tableFor('traits', TEN_EFFECTS.hardToKill).table.figure('Tester').wounds).toBe(1);
  });
});
