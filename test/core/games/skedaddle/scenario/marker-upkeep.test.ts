import { describe, expect, test } from 'vitest';
import { undo } from '../../../../../src-core/engine/history';
import { contains } from '../../../../../src-core/geometry/polygon';
import { openGround } from '../../../../../src-core/games/skedaddle/rules/ready-town';
import { freshObjective, freshScenario } from '../../../../../src-core/games/skedaddle/scenario-drafts';
import { loadingEdit } from '../../../../../src-core/games/skedaddle/scenario/layout-edits';
import { lootOnTable } from '../../../../../src-core/games/skedaddle/scenario/loot';
import { onOwnTable, tableToCopy } from '../../../../../src-core/games/skedaddle/scenario/markers';
import { placesToHold } from '../../../../../src-core/games/skedaddle/scenario/standing';
import { outlineOf } from '../../../../../src-core/table/terrain';
import { makePiece } from '../../../../../src-core/table/terrain-kinds';
import { point, Scene, scene } from '../scene';
import { finishTurn, markerOf, place, scenarioScene, shipped, totals } from './scenario-scene';

// Tables are 48″ square. Scores read [Lawmen, Outlaws].

const edit = (game, changes) => game.play({ type: 'edit-table', label: 'Edit', ...changes });
const change = (game, name, changes) => edit(game, { put: [{ ...markerOf(game, name), ...changes }] });
const building = (id, at, more = {}) =>
  makePiece({ id, kind: 'building', centre: point(at), widthInches: 8, depthInches: 8, ...more });
const names = (game) => game.battle.table.terrain.map(({ name }) => name);
const places = (game) => placesToHold(game.battle).map(({ name }) => name);
const spotOf = (game, name) => Object.values(markerOf(game, name).centre);
const started = (id, options = {}) => scenarioScene(id, { Sheriff: [24, 25] }, { Thug: [44, 44] }, options);

const hold = (name, points, ...acrosses) => ({
  ...freshObjective('hold', []),
  name,
  points,
  when: 'end',
  spots: acrosses.map((across) => ({ across, down: 0.5 })),
});
function holding(...objectives) {
  const scenario = { ...freshScenario(), objectives };
  const game = scene({ Sheriff: [1, 1] }, { Thug: [2, 2] });
  game.play({ type: 'set-scenario', scenario, attackerSideId: 'side-2' });
  return place(place(game, 'Sheriff', [12, 25]), 'Thug', [36, 25]);
}

describe('which objective a marker belongs to', () => {
  const [mine, mineTwo] = [hold('Mine', 1, 0.25), hold('Mine 2', 5, 0.75)];

  test('Mine and Mine 2 each score their own marker, in either order', () => {
    expect(totals(holding(mine, mineTwo))).toEqual([1, 5]);
    expect(totals(holding(mineTwo, mine))).toEqual([1, 5]);
  });

  test('a marker’s number passes over another objective’s name', () => {
    const game = holding(hold('Mine', 1, 0.25, 0.5), mineTwo);
    expect([names(game), totals(game)]).toEqual([
      ['Mine 1', 'Mine 3', 'Mine 2'],
      [1, 5],
    ]);
  });

  test('two objectives of the very same name share their marker', () => {
    const game = holding(mine, hold('Mine', 2, 0.5));
    expect([names(game), totals(game)]).toEqual([['Mine'], [3, 0]]);
  });

  test.each([{ name: 'Old shaft' }, { name: 'Mine 2' }, { kind: 'barrel' }])(
    'a marker changed to %o still scores',
    (changes) => {
      for (const game of [holding(mine, mineTwo), holding(mine, mineTwo).draw('Thug')])
        expect([totals(change(game, 'Mine', changes)), names(game).length]).toEqual([[1, 5], 2]);
    },
  );

  test('renamed loot is picked up and scored, and outlasts an edit while it is carried', () => {
    const game = change(started('gold-fever').draw('Sheriff'), 'Gold poke 1', { name: 'Nugget' });
    game.act('Sheriff', { type: 'pick-up', pieceId: markerOf(game, 'Nugget').id });
    expect(totals(edit(game, { widthInches: 47 }))).toEqual([1, 0]);
  });

  test('a copy of a marker joins the others, and is listed apart', () => {
    const game = started('water-rights');
    change(game, 'Well 3', { id: 'copy', centre: point([5, 5]) });
    expect(places(game)).toEqual(['Well 1', 'Well 2', 'Well 3', 'Well 4']);
  });

  test('a renamed marker still gives its spot to a scenario that copies the table', () => {
    const game = change(started('dead-or-alive'), 'Courthouse steps', {
      name: 'Gallows',
      centre: point([12, 6]),
    });
    expect(onOwnTable(shipped('dead-or-alive'), tableToCopy(game.battle)).objectives[2]).toMatchObject({
      spots: [{ across: 0.25, down: 0.125 }],
    });
  });

  test('a layout that uses the same ids inherits nobody’s claim', () => {
    const layout = { ...openGround(48, 48), terrain: [building('one', [10, 10], { number: 1 })] };
    const game = started('tin-stars', { layout }).play({ type: 'claim', pieceId: 'one', sideId: 'side-2' });
    edit(game, loadingEdit(game.battle.table, layout));
    expect(placesToHold(game.battle).map(({ holderId }) => holderId)).toEqual([null]);
  });
});

describe('resizing the table', () => {
  test('in set-up, a moved marker stays, and the others keep their share of the table and their names', () => {
    const game = change(started('water-rights'), 'Well 1', { centre: point([7, 9]) });
    edit(change(game, 'Well 2', { name: 'Pump' }), { widthInches: 30, heightInches: 20 });
    expect(names(game).map((name) => [name, ...spotOf(game, name)])).toEqual([
      ['Well 1', 7, 9],
      ['Pump', 15, 10],
      ['Well 3', 15, 17],
    ]);
  });

  test('in play, only a marker beyond the edge moves, to 1″ inside it', () => {
    const game = edit(started('water-rights').draw('Thug'), { heightInches: 30 });
    expect([spotOf(game, 'Well 2'), spotOf(game, 'Well 3')]).toEqual([
      [24, 24],
      [24, 29],
    ]);
    expect(game.log).toContain('Set out Well 3.');
  });
});

describe('buildings traced afterwards', () => {
  const inside = (game, name) =>
    lootOnTable(game.battle).map(({ centre }) => contains(outlineOf(markerOf(game, name)), centre));

  test('the sacks go into the Bank and stay with it, except one that was placed by hand', () => {
    const game = change(started('bank-job'), 'Sack 3', { centre: point([40, 30]) });
    change(edit(game, { put: [building('bank', [10, 10])] }), 'Building', { name: 'Bank' });
    expect(inside(game, 'Bank')).toEqual([true, true, false]);
    change(change(game, 'Bank', { name: 'First National' }), 'First National', { centre: point([30, 8]) });
    expect(inside(game, 'First National')).toEqual([true, true, false]);
    expect(inside(edit(game, { put: [building('other', [10, 40], { name: 'Bank' })] }), 'Bank')).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('once play has begun the sacks stay where they lie', () => {
    const game = edit(started('bank-job').draw('Sheriff'), {
      put: [building('bank', [10, 10], { name: 'Bank' })],
    });
    expect(inside(game, 'Bank')).toEqual([false, false, false]);
  });

  test.each([false, true])(
    'Tin Stars takes up its markers, and sets them out again (in play: %s)',
    (isInPlay) => {
      const game = isInPlay ? started('tin-stars').draw('Thug') : started('tin-stars');
      const put = [1, 2, 3].map((number) => building(`b${number}`, [number * 10, 6], { number }));
      expect(names(edit(game, { put }))).toEqual(['Building', 'Building', 'Building']);
      expect(places(game)).toEqual(['Building 1', 'Building 2', 'Building 3']);
      expect(places(edit(game, { removeIds: ['b1', 'b2', 'b3'] }))).toEqual([
        'Street corner 1',
        'Street corner 2',
      ]);
    },
  );

  test('a building of the objective’s name takes its marker’s place, and is held under any later name', () => {
    const game = edit(holding(hold('Jail', 2, 0.5)), { put: [building('jail', [12, 25], { name: 'Jail' })] });
    change(game, 'Jail', { name: 'Calaboose' });
    expect([names(game), totals(game)]).toEqual([['Calaboose'], [2, 0]]);
  });
});

test('a battle saved with no links scores by name, gains them at its first edit, and loses them on undo', () => {
  const saved = structuredClone(started('water-rights').draw('Thug').battle);
  delete saved.scenario.pieceIds;
  expect(totals(finishTurn(new Scene(saved)))).toEqual([1, 0]);
  const game = change(new Scene(saved), 'Well 2', { name: 'Pump' });
  expect(undo(game.timeline).state).toEqual(saved);
  expect(totals(finishTurn(game))).toEqual([1, 0]);
});
