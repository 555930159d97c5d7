import { expect, test } from 'vitest';
import { countsAsLawman } from '../../../../../src-core/games/skedaddle/actions/deputize';
import { scene } from '../scene';

const office = () =>
  scene({ Sheriff: [10, 10], Cowboy: [13, 10], Drifter: [6.9, 10] }, { Thug: [10, 12] }).draw('Sheriff');
const swear = (target: string) => ({ type: 'deputize', target }) as const;

test('for one action, a friend gains +1 Guts and counts as a Lawman', () => {
  const game = office();
  expect(countsAsLawman(game.figure('Cowboy'))).toBe(false);
  expect(game.act('Sheriff', swear('Cowboy')).battle.activation.actionsLeft).toBe(1);
  expect(countsAsLawman(game.figure('Cowboy'))).toBe(true);
  expect(game.act('Cowboy', { type: 'test', stat: 'guts', modifier: 0 }, [1]).rolls).toEqual(['1D10 5+']);
  expect(game.act('Cowboy', { type: 'test', stat: 'scrap', modifier: 0 }, [1]).rolls).toEqual(['1D8 5+']);
});

test('only with the trait, on a friend within 2″, once', () => {
  expect(office().whyNot('Sheriff', swear('Drifter'))).toBe('Drifter is 2.1″ away; Deputize reaches 2″.');
  for (const name of ['Thug', 'Sheriff'])
    expect(office().whyNot('Sheriff', swear(name))).toMatch(/Only a friend/);
  expect(office().act('Sheriff', swear('Cowboy')).whyNot('Sheriff', swear('Cowboy'))).toMatch(/already/);
  expect(office().draw('Cowboy').whyNot('Cowboy', swear('Sheriff'))).toBe('Cowboy cannot Deputize.');
});
