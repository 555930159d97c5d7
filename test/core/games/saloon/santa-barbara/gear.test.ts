import { describe, expect, test } from 'vitest';
import { parseRules } from '../../../../../src-core/games/saloon/santa-barbara/house-rules';
import { chanceToHit } from '../../../../../src-core/games/saloon/santa-barbara/odds';
import { fullHealth } from '../../../../../src-core/games/saloon/santa-barbara/sheet';
import {
  sheetCautions,
  sheetProblems,
} from '../../../../../src-core/games/saloon/santa-barbara/sheet-limits';
import { aim, cover, legalSheet, reload, rules, run, salve, scene, shoot } from './scene';

const TOUGH = { now: { health: 50 } };

/** Both dice show 3, and any damage die 1. */
const totals = (table) =>
  table
    .turn({ 1: shoot(2) }, [3, 3, 1])
    .told()
    .find((text) => text.startsWith('Hit'));
const damage = (shooter, target, face) =>
  50 -
  scene(shooter, { ...target, ...TOUGH })
    .turn({ 1: shoot(2) }, [6, 1, face])
    .fighter(2).health;

test.each([
  [-3, 3],
  [0, 15],
  [3, 30],
  [-5, 0],
  [6, 36],
])('an edge of %i hits %i times in 36', (edge, ways) => {
  expect(chanceToHit(6, edge)).toBe(ways / 36);
});

test.each([
  [{}, { items: ['cape'], skills: ['fleet-footed'] }, 3],
  [{}, {}, 15],
  [{ skills: ['gunslinger', 'eagle-eye'] }, {}, 30],
])('of all 36 throws by %o at %o, %i wound', (shooter, target, ways) => {
  const throws = Array.from({ length: 36 }, (_, index) => [1 + (index % 6), 1 + Math.floor(index / 6), 1]);
  const wounds = throws.filter(
    (faces) =>
      scene(shooter, target)
        .turn({ 1: shoot(2) }, faces)
        .fighter(2).health < 6,
  );
  expect(wounds).toHaveLength(ways);
});

describe('weapons', () => {
  test.each([
    ['revolver', 4, 6, 6, 12],
    ['rifle', 5, 9, 1, 8],
    ['shotgun', 6, 12, 1, 8],
  ])('the %s does %i to %i, holds %i and comes with %i spare', (weapon, least, most, loaded, spare) => {
    const sides = most - least + 1;
    expect(scene({ weapon }, {}).fighter(1)).toMatchObject({ loaded, spare });
    expect([damage({ weapon }, {}, 1), damage({ weapon }, {}, sides)]).toEqual([least, most]);
    expect(() => damage({ weapon }, {}, sides + 1)).toThrow('cannot show');
  });

  test('the shotgun does 3 more to cover', () => {
    const table = scene({ weapon: 'shotgun' }, { now: { coverId: 5 } }).turn({ 1: shoot(2) }, [1, 1, 1]);
    expect(table.match.covers[4].toughness).toBe(11);
  });
});

describe('skills and items', () => {
  test.each([
    [{ weapon: 'rifle' }, 5],
    [{ weapon: 'shotgun' }, 3],
    [{ skills: ['eagle-eye'] }, 5],
    [{ skills: ['gunslinger'] }, 4],
    [{ skills: ['jack-of-all-stats'] }, 4],
    [{ weapon: 'rifle', skills: ['rifleman'] }, 6],
    [{ weapon: 'rifle', skills: ['sharpshooter'] }, 6],
    [{ weapon: 'rifle', skills: ['sharpshooter'], now: { aimingAt: 2 } }, 11],
    [{ weapon: 'shotgun', skills: ['shottyman'] }, 4],
    [{ items: ['spectacles'] }, 4],
  ])('%j turns a 3 into Hit %i', (shooter, hit) => {
    expect(totals(scene(shooter, {}))).toContain(`Hit ${hit} against Evasion 3:`);
  });

  test.each([
    [{ skills: ['big-one'] }, 1, 3],
    [{ skills: ['fleet-footed'] }, 5, 5],
    [{ skills: ['jack-of-all-stats'] }, 4, 6],
    [{ skills: ['small-frame'] }, 5, 8],
    [{ items: ['cape'] }, 4, 6],
    [{ items: ['metal-plate'] }, 2, 4],
  ])('%j turns a 3 into Evasion %i, or %i behind a barrel', (target, open, covered) => {
    expect(totals(scene({}, target))).toContain(`Evasion ${open}:`);
    expect(totals(scene({}, { ...target, now: { coverId: 4 } }))).toContain(`Evasion ${covered}:`);
  });

  test.each([
    ['big-one', 10],
    ['healthy', 9],
    ['jack-of-all-stats', 7],
    ['small-frame', 5],
  ])('%s gives %i Health', (skill, health) => {
    expect(scene({ skills: [skill] }, {}).fighter(1).health).toBe(health);
  });

  test.each([
    [{ skills: ['gunslinger'] }, {}, 5],
    [{ weapon: 'rifle', skills: ['rifleman'] }, {}, 6],
    [{ weapon: 'shotgun', skills: ['shottyman'] }, {}, 7],
    [{}, { skills: ['big-one'] }, 3],
    [{}, { items: ['leather-jacket'] }, 3],
    [{}, { items: ['metal-plate'] }, 2],
    [{}, { skills: ['big-one'], items: ['metal-plate', 'leather-jacket'] }, 0],
  ])('the least damage of %j to %j is %i', (shooter, target, least) => {
    expect(damage(shooter, target, 1)).toBe(least);
  });

  test.each([
    ['revolver', 36],
    ['rifle', 24],
    ['shotgun', 24],
  ])('two more boxes for the %s make %i spare', (weapon, spare) => {
    expect(scene({ weapon, items: [`${weapon}-ammo`, `${weapon}-ammo`] }, {}).fighter(1).spare).toBe(spare);
  });

  test('ammunition for another weapon is allowed, with a caution, and adds nothing', () => {
    const sheet = { ...legalSheet('Joe'), items: ['shotgun-ammo', 'cape'] };
    expect(sheetProblems(rules, sheet, [])).toEqual([]);
    expect(sheetCautions(rules, sheet)).toEqual(['Shotgun Ammo is no use to a Rifle.']);
    expect(scene(sheet, {}).fighter(1).spare).toBe(8);
  });

  test.each([
    [[], 0, 12, 1, 11],
    [['quick-load'], 0, 12, 3, 9],
    [['quick-load'], 4, 12, 6, 10],
    [['quick-load'], 0, 2, 2, 0],
  ])(
    'reloading with %j from %i and %i spare gives %i and %i',
    (skills, loaded, spare, loadedAfter, spareAfter) => {
      expect(scene({ skills, now: { loaded, spare } }, {}).turn({ 1: reload }).fighter(1)).toMatchObject({
        loaded: loadedAfter,
        spare: spareAfter,
      });
    },
  );

  test.each([shoot, run])('Triggerhappy attacks twice, for a round each', (order) => {
    const table = scene({ skills: ['triggerhappy'] }, TOUGH).turn({ 1: order(2) }, [6, 1, 1, 6, 1, 3]);
    expect([table.fighter(1).loaded, table.fighter(2).health]).toEqual([4, 40]);
  });

  test('Triggerhappy stops at an empty gun or a dead target', () => {
    expect(
      scene({ skills: ['triggerhappy'], now: { loaded: 1 } }, TOUGH)
        .turn({ 1: shoot(2) }, [6, 1, 1])
        .fighter(2).health,
    ).toBe(46);
    expect(
      scene({ skills: ['triggerhappy'] }, {})
        .turn({ 1: shoot(2) }, [6, 1, 3])
        .fighter(1).loaded,
    ).toBe(5);
  });

  test('an aim helps only the first of Triggerhappy’s attacks', () => {
    const table = scene({ skills: ['triggerhappy'] }, {})
      .turn({ 1: aim(2) })
      .turn({ 1: shoot(2) }, [1, 6, 1, 6]);
    expect(table.told().filter((text) => text.startsWith('Hit'))).toEqual([
      'Hit 4 against Evasion 6: a miss.',
      'Hit 1 against Evasion 6: a miss.',
    ]);
  });

  test.each([
    [1, 4],
    [5, 6],
  ])('Salve takes %i Health to %i, once', (health, healed) => {
    const table = scene({ items: ['salve'], now: { health } }, {}).turn({ 1: salve });
    expect(table.fighter(1).health).toBe(healed);
    expect(table.whyNot(1, salve)).toBe('Joe cannot do that: there is no item to use.');
  });

  test('the unhurt keep their Salve', () => {
    expect(
      scene({ items: ['salve'] }, {})
        .turn({ 1: salve })
        .fighter(1),
    ).toMatchObject({ health: 6, usedItems: [] });
  });
});

test.each([
  ['barrel', 15, 2],
  ['saguaro-cactus', 15, 4],
  ['large-crate', 20, 2],
  ['wooden-fence', 20, 3],
  ['wooden-wall', 20, 5],
  ['metal-wrought-box', 25, 3],
  ['brickwall-piece', 40, 5],
  ['flat-boulder', 50, 3],
  ['large-rock', 60, 6],
])('the %s has Toughness %i and gives %i Evasion', (kind, toughness, evasion) => {
  const table = scene({}, {});
  table.match.covers[3].kind = kind;
  expect(rules.covers.find(({ id }) => id === kind).toughness).toBe(toughness);
  expect(totals(table.turn({ 2: cover(4) }))).toContain(`Evasion ${3 + evasion}:`);
});

describe('sheets', () => {
  test('the seven ready builds have the samples’ Health', () => {
    expect(rules.builds.map((build) => fullHealth(rules, build))).toEqual([7, 6, 13, 6, 6, 6, 5]);
  });

  test.each([
    [{ name: '  ' }, 'Give the character a name.'],
    [{ name: 'Jack ' }, 'Jack is already in this match.'],
    [{ skills: ['healthy'] }, 'Choose 2 skills.'],
    [{ skills: ['healthy', 'healthy'] }, 'A skill can be taken only once.'],
    [{ skills: ['big-one', 'small-frame'] }, 'Big One cannot go with Small Frame.'],
    [{ skills: ['healthy', 'gunslinger'] }, 'Gunslinger needs the Revolver.'],
    [{ skills: ['healthy', 'quick-load'] }, 'Quick Load needs the Revolver.'],
    [{ skills: ['healthy', 'triggerhappy'] }, 'Triggerhappy needs the Revolver.'],
    [{ skills: ['healthy', 'shottyman'] }, 'Shottyman needs the Shotgun.'],
    [{ weapon: 'shotgun' }, 'Rifleman needs the Rifle.'],
    [{ weapon: 'shotgun', skills: ['healthy', 'sharpshooter'] }, 'Sharpshooter needs the Rifle.'],
    [{ items: ['cape'] }, 'Choose 2 items.'],
    [{ items: ['cape', 'cape'] }, 'Cape can be taken only once: only ammunition repeats.'],
    [{ weapon: 'cannon' }, '“cannon” is not a weapon.'],
  ])('%j is refused: %s', (change, problem) => {
    expect(sheetProblems(rules, { ...legalSheet('Joe'), ...change }, [legalSheet('Jack')])[0]).toBe(problem);
  });

  test('ammunition may be taken twice', () => {
    expect(sheetProblems(rules, { ...legalSheet('Joe'), items: ['rifle-ammo', 'rifle-ammo'] }, [])).toEqual(
      [],
    );
  });

  test('a mistake in the data names its file', () => {
    expect(() => parseRules({ ...rules, builds: [{ ...rules.builds[0], weapon: 'rifle' }] })).toThrow(
      'rules-data/santa-barbara/builds.json, field [0]: Gunslinger needs the Revolver.',
    );
  });
});
