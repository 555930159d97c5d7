import { describe, expect, test } from 'vitest';
import { campaignGame, freshCampaign } from '../../../src-core/campaign/game';
import { step } from '../../../src-core/engine/step';
import { loadHouseRules } from '../../../src-core/games/skedaddle/rules/house-rules';
import {
  addSide,
  bringWarbands,
  catchUp,
  chooseGround,
  chooseLayout,
  chooseScenario,
  groundChoices,
  freshPlan,
  layoutOf,
  planBattle,
  plannedSides,
  possesOf,
  removeSide,
  rosterOf,
  setSeed,
  titleAmong,
  usualRivalIds,
  warbandSide,
} from '../../../src-core/campaign/battle-plan';
import { characterOfType } from '../../../src-core/games/skedaddle/posse/recruiting';
import { savedWhen } from '../../../src-renderer/ui/saved-when';
import { shipped } from '../games/skedaddle/scenario/scenario-scene';

const rules = loadHouseRules();

function planWithSides(count: number) {
  const plan = freshPlan(rules, 'tumbleweed');
  for (let added = 2; added < count; added++) addSide(rules, plan);
  return plan;
}

describe('posses', () => {
  test('one seed gives one set of posses, and another seed gives another', () => {
    expect(possesOf(rules, freshPlan(rules, 'a'))).toEqual(possesOf(rules, freshPlan(rules, 'a')));
    expect(possesOf(rules, freshPlan(rules, 'a'))).not.toEqual(possesOf(rules, freshPlan(rules, 'b')));
  });

  test('a redraw changes that posse alone, and typing the seed again brings it back', () => {
    const plan = planWithSides(3);
    const before = possesOf(rules, plan);
    plan.sides[0].source = { kind: 'drawn', size: 6, redraws: 1 };
    const [redrawn, ...others] = possesOf(rules, plan);
    expect(redrawn).not.toEqual(before[0]);
    expect(others).toEqual(before.slice(1));
    setSeed(plan, 'tumbleweed');
    expect(possesOf(rules, plan)).toEqual(before);
  });

  test('a larger posse keeps those already drawn', () => {
    const plan = planWithSides(2);
    const [six] = possesOf(rules, plan);
    plan.sides[0].source = { kind: 'drawn', size: 8, redraws: 0 };
    const [eight] = possesOf(rules, plan);
    expect(eight).toHaveLength(8);
    expect(eight.slice(0, 6)).toEqual(six);
  });
});

describe('sides', () => {
  test('stop at six, under the ids that the battle gives them', () => {
    const plan = planWithSides(7);
    expect(plan.sides.map(({ name }) => name)).toEqual([
      'Lawmen',
      'Outlaws',
      'Townsfolk',
      'Rustlers',
      'Rangers',
      'Miners',
    ]);
    expect(planBattle(rules, plan)).toMatchObject({ battle: { sides: plannedSides(plan) } });
  });

  test.each([
    [0, { kind: 'raiders', sideId: 'side-1' }],
    [1, { kind: 'edges' }],
    [2, { kind: 'raiders', sideId: 'side-2' }],
  ])('a raid by the second side, once the side at index %i goes, is %o', (index, expected) => {
    const plan = planWithSides(3);
    plan.deployment = { kind: 'raiders', sideId: 'side-2' };
    removeSide(plan, index);
    expect(plan.deployment).toEqual(expected);
  });

  test.each([
    [0, 'Outlaws'],
    [1, 'Townsfolk'],
    [2, 'Outlaws'],
  ])('a scenario’s attackers, once the side at index %i goes, are the %s', (index, name) => {
    const plan = planWithSides(3);
    removeSide(plan, index);
    expect(plannedSides(plan).find(({ id }) => id === plan.choice.attackerSideId).name).toBe(name);
  });
});

describe('the table', () => {
  test.each(['town', 'open'] as const)('the smallest %s table holds every animal asked for', (ground) => {
    const layout = layoutOf({
      ...planWithSides(2),
      ground,
      widthInches: 12,
      heightInches: 12,
      horses: 9,
      snakes: 3,
    });
    expect([layout.horses.length, layout.snakes.length]).toEqual([9, 3]);
    for (const { x, y } of [...layout.horses, ...layout.snakes]) {
      expect(Math.min(x, y, 12 - x, 12 - y)).toBeGreaterThanOrEqual(0);
    }
  });

  test('the town can go without animals', () => {
    expect(layoutOf({ ...planWithSides(2), horses: 0, snakes: 0 })).toMatchObject({ horses: [], snakes: [] });
  });
});

describe('objections', () => {
  test('an empty posse is named', () => {
    const plan = planWithSides(2);
    plan.sides[1].source = { kind: 'chosen', characters: [] };
    expect(planBattle(rules, plan)).toEqual({ objection: 'Outlaws needs at least one character.' });
  });

  test('nobody rolls for buildings on open ground', () => {
    const planned = planBattle(rules, {
      ...planWithSides(2),
      ground: 'open',
      deployment: { kind: 'buildings' },
    });
    expect(planned).toEqual({ objection: expect.stringContaining('numbered buildings') });
  });
});

test.each([
  ['2024-02-10T11:59:01', 'just now'],
  ['2024-02-10T11:01:00', '59 minutes ago'],
  ['2024-02-10T11:00:00', '1 hour ago'],
  ['2024-02-09T12:00:00', 'Feb 9, 2024'],
])('at noon on 10 February, a save of %s reads "%s"', (savedAt, words) => {
  expect(savedWhen(savedAt, Date.parse('2024-02-10T12:00:00'))).toBe(words);
});

test('a scenario’s own table becomes the battle’s', () => {
  const plan = freshPlan(rules, 'seed');
  const table = { widthInches: 24, heightInches: 20, terrain: [], backdrop: null };
  chooseScenario(plan, { ...shipped('gold-fever'), table });
  expect(planBattle(rules, plan).battle.table).toEqual(table);
});

describe('a photo straightened in the form', () => {
  const backdrop = { picture: 'ours.webp', widthInches: 48, heightInches: 36 };
  const ours = { widthInches: 48, heightInches: 36, terrain: [], backdrop };
  const theirs = { widthInches: 24, heightInches: 20, terrain: [], backdrop: null };
  const asLayout = (table, name) => ({ ...table, name, mark: 'yours', horses: [], snakes: [] });
  const tableOf = (plan) => planBattle(rules, plan).battle.table;
  const offered = (plan) => groundChoices(plan).map(([, name]) => name);
  function withPhoto() {
    const plan = freshPlan(rules, 'seed');
    chooseLayout(plan, asLayout(ours, 'Our Town'), 'own');
    return plan;
  }

  test('stays when a scenario has its own table, which is offered beside it', () => {
    const plan = withPhoto();
    chooseScenario(plan, { ...shipped('gold-fever'), table: theirs });
    expect(tableOf(plan)).toEqual(ours);
    expect(offered(plan)).toEqual(['Our Town', 'Gold Fever', 'Open ground']);
    chooseGround(plan, 'scenario');
    expect(tableOf(plan)).toEqual(theirs);
    chooseGround(plan, 'own');
    expect(tableOf(plan)).toEqual(ours);
    chooseScenario(plan, null);
    expect(offered(plan)).toEqual(['Our Town', 'Open ground']);
  });

  test('can be had back after a layout is tried', () => {
    const plan = withPhoto();
    chooseLayout(plan, asLayout(theirs, 'Gulch'));
    expect(offered(plan)).toEqual(['Gulch', 'Our Town', 'Open ground']);
    chooseGround(plan, 'own');
    expect(tableOf(plan)).toEqual(ours);
  });
});

describe('a form that was left and come back to', () => {
  function twoWarbands() {
    const plan = freshPlan(rules, 'tumbleweed');
    const campaign = possesOf(rules, plan).reduce(
      (state, posse, index) =>
        step(campaignGame, state, {
          area: 'warband',
          type: 'import',
          roster: rosterOf(plan.sides[index], posse),
        }).state,
      freshCampaign('Feud', 'seed'),
    );
    bringWarbands(
      plan,
      campaign.warbands.map(({ id }) => warbandSide(campaign, id)),
    );
    return { plan, campaign };
  }

  test('takes in an edited warband, and keeps the changes made to another for this battle', () => {
    const { plan, campaign } = twoWarbands();
    const [lawmen, outlaws] = campaign.warbands;
    plan.sides[0].name = 'The Posse';
    catchUp(plan, campaign, {
      ...campaign,
      warbands: [lawmen, { ...outlaws, members: outlaws.members.slice(0, 2) }],
    });
    expect(plan.sides[0].name).toBe('The Posse');
    expect(possesOf(rules, plan).map((posse) => posse.length)).toEqual([6, 2]);
  });

  test('offers a campaign’s only two warbands as rivals, Lawmen first, and does not guess among three', () => {
    const { campaign } = twoWarbands();
    const [lawmen, outlaws] = campaign.warbands;
    expect(usualRivalIds({ ...campaign, warbands: [outlaws, lawmen] })).toEqual([lawmen.id, outlaws.id]);
    expect(usualRivalIds({ ...campaign, warbands: [lawmen, outlaws, { ...outlaws, id: 'third' }] })).toEqual(
      [],
    );
  });

  function edited(campaign, list, name, path, value) {
    const index = campaign.rules[list].findIndex((entry) => entry.name === name);
    return step(campaignGame, campaign, { area: 'rules', type: 'edit', list, index, path, value }).state;
  }

  test('gives chosen characters their corrected type, and keeps the weapons picked for them', () => {
    const { plan, campaign } = twoWarbands();
    const deputy = characterOfType(
      rules,
      rules.characterTypes.find(({ name }) => name === 'Deputy'),
    );
    plan.sides[0].source = {
      kind: 'chosen',
      characters: [deputy, { ...deputy, weapons: ['Sixgun', 'Shotgun'] }],
    };
    let now = edited(campaign, 'characterTypes', 'Deputy', 'stats.guts', 12);
    now = edited(now, 'characterTypes', 'Deputy', 'weapons', ['Knife']);
    now = edited(now, 'characterTypes', 'Deputy', 'name', 'Constable');
    now = edited(now, 'weapons', 'Sixgun', 'name', 'Colt');
    catchUp(plan, campaign, now);
    expect(possesOf(now.rules, plan)[0]).toMatchObject([
      { name: 'Constable', type: 'Constable', stats: { guts: 12 }, weapons: ['Knife'] },
      { name: 'Constable', stats: { guts: 12 }, weapons: ['Colt', 'Shotgun'] },
    ]);
  });

  test('loads a renamed weapon that was added for this battle, and keeps the other changes', () => {
    const { plan, campaign } = twoWarbands();
    const { source } = plan.sides[0];
    const [weapon] = source.characters[0].weapons;
    source.characters = [{ ...source.characters[0], weapons: [weapon, weapon] }];
    const now = edited(campaign, 'weapons', weapon, 'name', 'Old Faithful');
    catchUp(plan, campaign, now);
    const { shots } = rules.weapons.find(({ name }) => name === weapon);
    const lawmen = planBattle(now.rules, plan).battle.figures.filter(({ sideId }) => sideId === 'side-1');
    const loaded = { name: 'Old Faithful', shotsLeft: shots };
    expect(lawmen).toMatchObject([{ weapons: [loaded, loaded] }]);
  });

  test('draws a posse in place of a deleted warband', () => {
    const { plan, campaign } = twoWarbands();
    catchUp(plan, campaign, { ...campaign, warbands: campaign.warbands.slice(1) });
    expect(plan.sides.map(({ source }) => source.kind)).toEqual(['drawn', 'warband']);
  });
});

test('only a title that nobody typed is numbered', () => {
  const plan = freshPlan(rules, 'tumbleweed');
  const earlier = [{ title: 'Showdown at Dry Fork' }, { title: 'Feud' }];
  expect(titleAmong(plan, earlier)).toBe('Showdown at Dry Fork 2');
  expect(titleAmong({ ...plan, title: 'Feud' }, earlier)).toBe('Feud');
});
