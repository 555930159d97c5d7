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
    expect(tableFor('weapons', TEN_EFFECTS.rusty).table.figure('Tester').weapons).toMatchObject([
      { name: 'Mine' },
    ]);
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

describe('ten ordinary cards on the test table', () => {
  const at = (target) => ({ type: 'shoot', slot: 0, target }) as const;
  const GUTS = { type: 'test', stat: 'guts', modifier: 0 } as const;
  const PLAYS = { chooser: ({ options }) => (options.find(({ id }) => id === 'card/mine') ?? options[0]).id };
  const trait = (name) => tableFor('traits', TEN_EFFECTS[name]).table;
  const card = (name) => tableFor('specialCards', TEN_EFFECTS[name]).table;

  it('rerolls one Agility die', () => {
    const table = trait('nimble').act('Enemy', at('Tester'), [5, 1, 1, 6]);
    expect(table.rolls).toEqual(['2D10 5+', '1D6 5+', '1D6 5+']);
    expect(table.figure('Tester').wounds).toBe(0);
  });

  it('adds to Marksmanship until the figure moves', () => {
    expect(trait('steady').act('Tester', at('Enemy'), [1, 1]).rolls).toEqual(['2D12 5+']);
    const moved = trait('steady').act('Tester', { type: 'move', waypoints: [{ x: 10, y: 7 }] });
    expect(moved.act('Tester', at('Enemy'), [1, 1]).rolls).toEqual(['2D10 5+']);
  });

  it('adds to a friend’s Guts, always or for the turn', () => {
    expect(trait('inspiring').act('Friend', GUTS, [1]).rolls).toEqual(['1D10 5+']);
    const table = card('standTogether');
    table.play({ type: 'play-special', sideId: 'side-1', cardId: 'mine#1', targetId: table.id('Tester') });
    expect(table.act('Friend', GUTS, [1]).rolls).toEqual(['1D10 5+']);
  });

  it('adds a die to a sixgun', () => {
    expect(trait('fanning').act('Tester', at('Enemy'), [1, 1, 1]).rolls).toEqual(['3D10 5+']);
  });

  it('ignores a killing wound on a 5', () => {
    const table = trait('hardToKill').act('Enemy', at('Tester'), [5, 1, 1, 5]);
    expect(table.figure('Tester')).toMatchObject({ wounds: 1, status: 'standing' });
  });

  it('jams a gun on all ones', () => {
    const { table } = tableFor('weapons', TEN_EFFECTS.rusty);
    expect(table.act('Tester', at('Enemy'), [1]).figure('Tester').weapons[0].jammed).toBe(true);
  });

  it('answers a move with a free shot', () => {
    const table = card('ambush').act('Enemy', { type: 'move', waypoints: [{ x: 15, y: 6 }] }, [1, 1], PLAYS);
    expect(table.log.join(' ')).toContain('Tester tests Marksmanship');
  });

  it('answers a shot with −2, and a hit by cancelling it', () => {
    expect(card('sunInHisEyes').act('Enemy', at('Tester'), [1, 1], PLAYS).rolls).toEqual(['2D6 5+']);
    expect(card('pocketBible').act('Enemy', at('Tester'), [5, 1], PLAYS).rolls).toEqual(['2D10 5+']);
  });
});
