import { describe, expect, it } from 'vitest';
import { possesOf } from '../../../src-core/campaign/aftermath';
import { freshPlan, planBattle, warbandSide } from '../../../src-core/campaign/battle-plan';
import { isLost } from '../../../src-core/campaign/bring-back';
import type { Campaign } from '../../../src-core/campaign/campaign-state';
import { enlist } from '../../../src-core/campaign/enlist';
import { campaignGameWithIdGaps, freshCampaign } from '../../../src-core/campaign/game';
import { ledgerLines } from '../../../src-core/campaign/ledger';
import { standings } from '../../../src-core/campaign/standings';
import { beginTimeline } from '../../../src-core/engine/history';
import { Match } from '../../../src-core/engine/match';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import { rolledRaid, Saga } from './saga';

const paidRaid = () => rolledRaid().give({ type: 'pay-out' });
const create = (name: string) =>
  ({ area: 'warband', type: 'create', name, allegiance: 'lawman', drawn: true }) as const;
const bringBack = (saga: Saga, backup: Campaign, index: number) =>
  saga.run({ area: 'warband', type: 'bring-back', backup, warbandId: backup.warbands[index].id });
const table = ({ campaign }: Saga) =>
  standings(campaign).map(({ warband, won, lost, cashCents }) => [warband.name, won, lost, cashCents]);

describe('bringing back a warband', () => {
  it('undoes its deletion, and enters nothing twice', () => {
    const saga = paidRaid();
    const backup = saga.campaign;
    saga.run({ area: 'warband', type: 'delete', warbandId: backup.warbands[1].id });
    expect(bringBack(saga, backup, 1).campaign).toEqual(backup);
    expect(() => bringBack(saga, backup, 1)).toThrow('already in the campaign');
  });

  it('works where its name is in use, and arms it with weapons that were renamed', () => {
    const saga = paidRaid();
    const backup = saga.campaign;
    const [weapon] = saga.veteran('Sheriff').member.weapons;
    const index = backup.rules.weapons.findIndex(({ name }) => name === weapon);
    saga
      .run({ area: 'warband', type: 'delete', warbandId: backup.warbands[0].id })
      .run(create('Lawmen'))
      .run({ area: 'rules', type: 'edit', list: 'weapons', index, path: 'name', value: 'Old Faithful' });
    expect(table(bringBack(saga, backup, 0))[0]).toEqual(['Lawmen 2', 1, 0, 3150]);
    expect(saga.campaign.warbands[2].members[0].weapons[0]).toBe('Old Faithful');
  });

  it('brings its record into a campaign restored from before it', () => {
    const backup = paidRaid().campaign;
    const saga = bringBack(bringBack(new Saga(), backup, 1), backup, 0);
    expect(table(saga)).toEqual([
      ['Lawmen', 1, 0, 3150],
      ['Outlaws', 0, 1, 1185],
    ]);
    expect(saga.campaign.chronicle.careers).toEqual(backup.chronicle.careers);
    expect(saga.campaign.chronicle.aftermaths).toEqual(backup.chronicle.aftermaths);
    expect(saga.campaign.chronicle.ledger).toHaveLength(7);
  });

  it('leaves alone a warband that the first release gave its id to', () => {
    const backup = paidRaid().campaign;
    const saga = new Saga().run(create('Rangers'));
    expect(saga.campaign.warbands[0].id).toBe(backup.warbands[0].id);
    bringBack(bringBack(saga, backup, 0), backup, 1);
    expect(table(saga)).toEqual([
      ['Lawmen', 1, 0, 3150],
      ['Outlaws', 0, 1, 1185],
      ['Rangers', 0, 0, 0],
    ]);
    const absent = saga.campaign.warbands.map(({ id }) =>
      enlist(saga.campaign, id).absent.map(({ name }) => name),
    );
    expect(absent).toEqual([[], ['Soldier'], ['Cowboy']]);
    expect(ledgerLines(saga.campaign).at(-1)).toMatchObject({ warbandName: 'Outlaws', balanceCents: 1185 });
    expect(isLost(saga.campaign, backup.warbands[0])).toBe(false);
  });

  it('is not offered for one that was only renamed', () => {
    const { campaign } = paidRaid();
    expect(isLost(campaign, { ...campaign.warbands[0], name: 'The old name' })).toBe(false);
  });
});

describe('ids with gaps', () => {
  function match() {
    const gaps = [1000, 2000, 3000];
    return new Match(
      campaignGameWithIdGaps(() => gaps.shift()),
      beginTimeline(freshCampaign('Feud', 'seed')),
    );
  }

  it('keep an undone warband’s battle from the next warband', () => {
    const played = match();
    played.run(create('Daltons'));
    const plan = freshPlan(played.state.rules, 'seed');
    plan.sides[0] = warbandSide(played.state, played.state.warbands[0].id);
    const { battle } = planBattle(played.state.rules, plan) as { battle: Battle };
    played.undo();
    played.run(create('Rangers'));
    battle.result = { winnerSideId: 'side-1', called: true };
    played.run({ area: 'chronicle', type: 'begin-aftermath', battleId: 'old', battle });
    expect(possesOf(played.state, played.state.chronicle.aftermaths[0])).toEqual([]);
  });

  it('make no step of a command that changes nothing', () => {
    const played = match();
    played.run(create('Daltons'));
    played.run({ area: 'warband', type: 'move', warbandId: played.state.warbands[0].id, toIndex: 0 });
    expect(played.timeline.cursor).toBe(1);
  });
});
