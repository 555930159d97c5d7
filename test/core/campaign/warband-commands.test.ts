import { describe, expect, it } from 'vitest';
import { campaignSchema } from '../../../src-core/campaign/campaign-state';
import { campaignGame, freshCampaign } from '../../../src-core/campaign/game';
import { withoutDead } from '../../../src-core/campaign/members';
import { step } from '../../../src-core/engine/step';
import { totalCents } from '../../../src-core/games/skedaddle/posse/prices';
import { warbandWarnings } from '../../../src-core/games/skedaddle/posse/warnings';

/** A campaign with one Lawman warband of these types. Commands go to that warband. */
function posse(types: (string | null)[] = [], seed = 'mule') {
  let state = freshCampaign('Test', seed);
  const run = (command) => {
    const result = step(campaignGame, state, { area: 'warband', warbandId: 'warband-1', ...command });
    if (result.outcome === 'done') campaignSchema.parse((state = result.state));
    return result;
  };
  run({ type: 'create', name: 'Law', allegiance: 'lawman', drawn: false });
  for (const typeName of types) run({ type: 'add-member', typeName });
  const members = () => state.warbands[0].members;
  return {
    run,
    members,
    warbands: () => state.warbands,
    names: () => members().map(({ name }) => name),
    edit: (index, changes) => run({ type: 'edit-member', memberId: members()[index].id, changes }),
    total: () => totalCents(state.rules, members()),
    kill: (index) =>
      run({
        area: 'chronicle',
        type: 'career',
        memberId: members()[index].id,
        order: { type: 'set-dead', dead: true },
      }),
    warnings: () => warbandWarnings(state.rules, withoutDead(state, state.warbands[0])),
  };
}

describe('building a warband', () => {
  it('leaves the dead out of a posse’s size', () => {
    const law = posse(Array(7).fill('Deputy'));
    expect(law.warnings()).toEqual(['7 characters, where the usual posse has 6.']);
    law.kill(0);
    expect(law.warnings()).toEqual([]);
  });

  it('leaves the dead out of the budget', () => {
    const law = posse(['Deputy', 'Deputy']);
    law.run({ type: 'edit', changes: { budgetCents: 2200 } });
    expect(law.warnings()).toEqual(['$22.00 over budget.']);
    law.kill(1);
    expect(law.warnings()).toEqual([]);
  });

  it('adds up types, a character from scratch and an owner’s price in exact cents', () => {
    const law = posse(['Deputy', 'Shootist', null]);
    // Deputy: $6 + 4 steps at $2.50 + a $6 Sixgun. Shootist: $45 printed. Stranger: $6.
    expect(law.total()).toBe(7300);
    law.edit(0, { costCents: 10 });
    law.edit(1, { costCents: 20 });
    law.edit(2, { costCents: 0 });
    expect(law.total()).toBe(30);
  });

  it('puts a copy after its original, to be changed on its own', () => {
    const law = posse(['Deputy', 'Judge', 'Deputy']);
    law.run({ type: 'duplicate-member', memberId: law.members()[0].id });
    expect(law.names()).toEqual(['Deputy', 'Deputy 3', 'Judge', 'Deputy 2']);
    law.edit(1, { weapons: [] });
    expect(law.members()[0].weapons).toEqual(['Sixgun']);
  });

  it('reorders and deletes, and a move past the end changes nothing', () => {
    const law = posse(['Sheriff', 'Deputy', 'Judge']);
    const memberId = law.members()[0].id;
    law.run({ type: 'move-member', memberId, toIndex: 2 });
    expect(law.names()).toEqual(['Deputy', 'Judge', 'Sheriff']);
    expect(law.run({ type: 'move-member', memberId, toIndex: 3 }).entry.redo).toEqual([]);
    law.run({ type: 'delete-member', memberId });
    expect(law.names()).toEqual(['Deputy', 'Judge']);
  });

  it('gives the characters of a copied warband ids of their own', () => {
    const law = posse(['Sheriff', 'Deputy']);
    law.run({ type: 'duplicate' });
    expect(new Set(law.warbands().flatMap(({ members }) => members.map(({ id }) => id))).size).toBe(4);
    law.run({ type: 'move', toIndex: 1 });
    expect(law.warbands().map(({ name }) => name)).toEqual(['Law 2', 'Law']);
    law.run({ type: 'delete' });
    expect(law.warbands().map(({ name }) => name)).toEqual(['Law 2']);
  });

  it('draws from the campaign’s seed, and new gear changes nothing but weapons', () => {
    const [first, again, other] = ['a', 'a', 'b'].map((seed) => posse([], seed));
    for (const law of [first, again, other]) law.run({ type: 'draw-members', count: 6 });
    expect(first.members()).toEqual(again.members());
    expect(first.names()).not.toEqual(other.names());
    expect(first.warnings()).toEqual([]);
    first.run({ type: 'draw-gear' });
    const unarmed = (law) => law.members().map((member) => ({ ...member, weapons: [] }));
    expect(first.members()).not.toEqual(again.members());
    expect(unarmed(first)).toEqual(unarmed(again));
  });

  it('imports namesakes unchanged, and nobody at all past the limit', () => {
    const law = posse(['Deputy']);
    const roster = law.warbands()[0];
    law.run({ type: 'import', roster, intoWarbandId: roster.id });
    expect(law.names()).toEqual(['Deputy', 'Deputy']);
    const horde = { ...roster, members: Array(499).fill(roster.members[0]) };
    expect(law.run({ type: 'import', roster: horde, intoWarbandId: roster.id }).reason).toMatch(
      /at most 500/,
    );
    expect(law.members()).toHaveLength(2);
  });

  it('refuses what could not be saved, naming the rule', () => {
    const law = posse(['Deputy']);
    expect(law.edit(0, { name: '' }).reason).toMatch(/A name has/);
    expect(law.edit(0, { baseInches: 0 }).reason).toMatch(/A base is/);
    expect(law.edit(0, { costCents: 0.5 }).reason).toMatch(/whole cents/);
    expect(law.run({ type: 'edit', changes: { budgetCents: -1 } }).reason).toMatch(/A budget is/);
  });
});

describe('an illegal posse', () => {
  it('is over budget only past the last cent', () => {
    const law = posse(['Deputy']);
    law.run({ type: 'edit', changes: { budgetCents: 2200 } });
    expect(law.warnings()).toEqual([]);
    law.run({ type: 'edit', changes: { budgetCents: 2199 } });
    expect(law.warnings()).toEqual(['$0.01 over budget.']);
  });

  it('is kept, with a warning for its size, a wrong side and unknown gear', () => {
    const law = posse(['Thug', ...Array(6).fill('Cowboy')]);
    law.edit(1, { weapons: ['Gatling', 'sixgun'], traits: ['Command 3', 'Lucky'] });
    expect(law.warnings()).toEqual([
      '7 characters, where the usual posse has 6.',
      'Thug is on the wrong side: Outlaw, not Lawman.',
      'Cowboy has Gatling and Lucky, which the rules do not know.',
    ]);
  });
});
