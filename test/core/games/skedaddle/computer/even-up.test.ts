import { expect, test } from 'vitest';
import { campsOf, isEven } from '../../../../../src-core/games/skedaddle/computer/chances';
import { evenUp } from '../../../../../src-core/games/skedaddle/computer/even-up';
import {
  changedPosse,
  changesOpenTo,
  changeText,
} from '../../../../../src-core/games/skedaddle/computer/posse-changes';
import { emptyTally } from '../../../../../src-core/games/skedaddle/computer/tally';
import { totalCents } from '../../../../../src-core/games/skedaddle/posse/prices';
import { openGround } from '../../../../../src-core/games/skedaddle/rules/ready-town';
import { houseRules, sheetOf } from '../scene';

const layout = openGround(24, 24);

function matchUpOf(sizes: number[], allianceIds: string[] = []) {
  const sides = sizes.map((size, index) => ({
    name: 'Side',
    allegiance: 'outlaw' as const,
    posse: Array.from({ length: size }, () => sheetOf('Cowboy')),
    allianceId: allianceIds[index],
  }));
  return { rules: houseRules, layout, scenario: null, sides, skills: [] };
}

function tallyOf(wins: number[], draws = 0, games = wins.reduce((sum, count) => sum + count, draws)) {
  return { ...emptyTally(wins.length, layout), wins, draws, games };
}

/** A world in which each camp wins in proportion to its strength, with no luck. */
async function search(matchUp, strengthOf, freedom = 'any') {
  const seeds: string[] = [];
  const play = async (tried, seed, _first, count) => {
    seeds.push(seed);
    const camps = campsOf(tried);
    const strengths = camps.map((camp) =>
      strengthOf(
        camp.flatMap((side) => tried.sides[side].posse),
        camp[0],
        seed,
      ),
    );
    const whole = strengths.reduce((sum, strength) => sum + strength);
    const winsOf = (side) =>
      Math.round((count * strengths[camps.findIndex((camp) => camp.includes(side))]) / whole);
    return tallyOf(
      tried.sides.map((_, side) => winsOf(side)),
      0,
      count,
    );
  };
  const tally = await play(matchUp, 'forecast', 0, 400);
  const freedoms = matchUp.sides.map(() => freedom);
  return { ...(await evenUp(matchUp, tally, freedoms, play, () => {})), seeds };
}

const byHeads = (posse) => posse.length ** 6;
const sizesOf = ({ matchUp }) => matchUp.sides.map(({ posse }) => posse.length);

test.each([
  [[55, 45], 0, true],
  [[56, 44], 0, false],
  [[30, 30], 40, true],
  [[0, 0], 100, false],
  [[38, 31, 31], 0, true],
  [[36, 36, 28], 0, false],
])('wins of %j with %i draws are even: %s', (wins, draws, expected) => {
  expect(isEven(tallyOf(wins, draws), campsOf(matchUpOf(wins.map(() => 1))))).toBe(expected);
});

test('an even battle is left alone, and nothing more is played', async () => {
  expect(await search(matchUpOf([6, 6]), byHeads)).toMatchObject({
    changes: [],
    isEven: true,
    seeds: ['forecast'],
  });
});

test.each([
  [[6, 5], 1],
  [[4, 6], 2],
  [[7, 3], 4],
  [[5, 6, 5], 1],
])('where only heads count, %j takes %i changes', async (sizes, count) => {
  const found = await search(matchUpOf(sizes), byHeads, 'own-members');
  expect(found.isEven).toBe(true);
  expect(found.changes.map(({ kind }) => kind)).toEqual(Array(count).fill('leave-out'));
  expect(new Set(sizesOf(found)).size).toBe(1);
});

test('allies are weighed together', async () => {
  const found = await search(matchUpOf([3, 5, 3], ['a', undefined, 'a']), byHeads);
  const [one, enemy, other] = sizesOf(found);
  expect([found.changes.length, one + other]).toEqual([1, enemy]);
});

test('a small lead is met by one small change', async () => {
  const byPrice = (posse, side) => (totalCents(houseRules, posse) + (side === 0 ? 500 : 0)) ** 12;
  const found = await search(matchUpOf([6, 6]), byPrice);
  expect(found).toMatchObject({ isEven: true, changes: [{}] });
  expect(sizesOf(found)).toEqual([6, 6]);
});

test('the figures given come from a seed that the search never used', async () => {
  const { seeds, tally } = await search(matchUpOf([6, 5]), byHeads);
  expect(seeds.filter((seed) => seed === seeds.at(-1))).toHaveLength(1);
  expect(tally.games).toBe(400);
});

test('a change that was even only by luck is not called even', async () => {
  const lucky = (_posse, side, seed) => (seed === 'even-up' || side === 1 ? 1 : 3);
  expect(await search(matchUpOf([6, 6]), lucky)).toMatchObject({ isEven: false, changes: [] });
});

test('a gap too wide gives the nearest that six changes come', async () => {
  const found = await search(matchUpOf([12, 4]), byHeads, 'own-members');
  expect([found.isEven, sizesOf(found)]).toEqual([false, [6, 4]]);
});

test('a side that may not change is not changed', async () => {
  expect(await search(matchUpOf([6, 3]), byHeads, 'none')).toMatchObject({ isEven: false, changes: [] });
});

test('a warband keeps its leader and takes in no stranger, and a gun is swapped for a gun', () => {
  const posse = [{ ...sheetOf('Sheriff'), weapons: ['Sixgun', 'Knife'] }, sheetOf('Deputy')];
  const open = changesOpenTo(houseRules, { name: 'Law', allegiance: 'lawman', posse }, 0, 'own-members');
  expect(open.filter(({ kind }) => kind !== 'rearm').map(changeText)).toEqual(['Leave out Deputy']);
  const rifle = open.find(
    (change) => changeText(change) === 'Give Sheriff the Lever-action rifle in place of the Sixgun',
  );
  // $9 against $6.
  expect(rifle.cents).toBe(300);
  expect(changedPosse(posse, 0, [rifle])[0].weapons).toEqual(['Lever-action rifle', 'Knife']);
});
