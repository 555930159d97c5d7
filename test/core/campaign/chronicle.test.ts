import { describe, expect, it } from 'vitest';
import { fateTable } from '../../../src-core/campaign/aftermath-fates';
import { formerCareers, mostWanted } from '../../../src-core/campaign/careers';
import { enlist } from '../../../src-core/campaign/enlist';
import { cashCents, ledgerLines } from '../../../src-core/campaign/ledger';
import { standings } from '../../../src-core/campaign/standings';
import { undo } from '../../../src-core/engine/history';
import { wantedPostersPage } from '../../../src-core/print/pages/wanted-poster';
import { canAffordAdvance } from '../../../src-core/campaign/advances';
import { axisTicks, spreadLabels } from '../../../src-renderer/screens/campaign/chart-scale';
import { bankRaid, rolledRaid, Saga } from './saga';

const paidRaid = () => rolledRaid().give({ type: 'pay-out' });
const cash = ({ campaign }: Saga) => campaign.warbands.map(({ id }) => cashCents(campaign, id));
const anyway = { waive: true };

describe('the aftermath', () => {
  it('pays wages, kills, loot and bounties, each with its reason', () => {
    const lines = ledgerLines(paidRaid().campaign);
    expect(lines.map((line) => [line.warbandName, line.reason, line.cents, line.balanceCents])).toEqual([
      ['Lawmen', 'Pay for a win', 2000, 2000],
      ['Lawmen', '2 foes brought down', 300, 2300],
      ['Lawmen', 'Loot: A silver watch', 350, 2650],
      ['Lawmen', 'Bounty on Thug', 500, 3150],
      ['Outlaws', 'Pay for a loss', 750, 750],
      ['Outlaws', '2 foes brought down', 300, 1050],
      ['Outlaws', 'Loot: Loose change', 135, 1185],
    ]);
  });

  it('cannot pay twice, and one undo takes the whole pay-out back', () => {
    const saga = paidRaid();
    expect(() => saga.give({ type: 'pay-out' }, anyway)).toThrow('already been paid out');
    expect(() => saga.give({ type: 'discard' })).toThrow('already been paid out');
    expect(() => saga.begin('raid')).toThrow('already has its aftermath');
    expect(undo(saga.timeline).state).toEqual(rolledRaid().campaign);
  });

  it('asks before paying with dice still to roll', () => {
    const saga = new Saga().begin('raid');
    expect(() => saga.give({ type: 'pay-out' })).toThrow('Deputy, Soldier, Thug and Cowboy will recover');
    expect(cash(saga.give({ type: 'pay-out' }, anyway))).toEqual([2800, 1050]);
  });

  it('pays the players’ own amounts, and drops an old one with its loot', () => {
    const saga = rolledRaid()
      .give({ type: 'set-amount', key: 'wage:side-1', amount: 1 })
      .give({ type: 'set-amount', key: 'loot:side-2', amount: 9999 })
      .give({ type: 'take-loot', sideId: 'side-2', name: 'The strongbox' });
    expect(() => saga.give({ type: 'set-amount', key: 'wage:side-1', amount: -1 })).toThrow('out of range');
    expect(cash(saga.give({ type: 'pay-out' }))).toEqual([1151, 2550]);
  });

  it('takes back the kill and the bounty of one who did not fall after all', () => {
    const saga = rolledRaid().give({
      type: 'set-fell',
      fighterId: bankRaid().figures[3].id,
      fell: false,
      killerId: null,
    });
    expect(cash(saga.give({ type: 'pay-out' }))[0]).toBe(2000 + 150 + 350);
  });

  it('carries injuries and deaths into the next battle', () => {
    const { campaign } = paidRaid();
    const [lawmen, outlaws] = campaign.warbands.map(({ id }) => enlist(campaign, id));
    expect(lawmen.side.posse[1].injuries).toEqual([{ name: 'Winged arm', stat: 'marksmanship', amount: -1 }]);
    expect(lawmen.absent).toEqual([{ name: 'Soldier', reason: 'laid up: Gut shot' }]);
    expect(outlaws.absent).toEqual([{ name: 'Cowboy', reason: 'dead' }]);
    expect(fateTable(campaign.chronicle.rules)).toBe('1 dies · 2–3 injured · 4–6 recovers');
  });

  it('heals with each battle, but never a lasting injury', () => {
    const saga = paidRaid().order('Deputy', { type: 'add-injury', name: 'Bad eye' });
    const injuries = (name: string) => saga.veteran(name).career.injuries.map((injury) => injury.name);
    saga.begin('second').give({ type: 'pay-out' }, anyway);
    expect([injuries('Deputy'), injuries('Soldier')]).toEqual([['Winged arm', 'Bad eye'], []]);
    saga.begin('third').give({ type: 'pay-out' }, anyway);
    expect(injuries('Deputy')).toEqual(['Bad eye']);
  });

  it('lets a bounty grow until it is collected', () => {
    const saga = paidRaid();
    expect(mostWanted(saga.campaign).map(({ member, career }) => [member.name, career.bountyCents])).toEqual([
      ['Bandit', 500],
    ]);
    const fighterId = bankRaid().figures[5].id;
    saga
      .begin('second')
      .give({ type: 'set-fell', fighterId, fell: true, killerId: bankRaid().figures[0].id })
      .give({ type: 'pay-out' }, anyway);
    expect(saga.campaign.chronicle.ledger).toContainEqual(
      expect.objectContaining({ reason: 'Bounty on Bandit', cents: 1000 }),
    );
    expect(mostWanted(saga.campaign)).toEqual([]);
  });

  it('skips a warband that was deleted, and keeps one warband off two sides', () => {
    const saga = rolledRaid();
    const warbandId = saga.campaign.warbands[0].id;
    expect(() => saga.give({ type: 'link-side', sideId: 'side-2', warbandId })).toThrow('already linked');
    expect(cash(saga.run({ area: 'warband', type: 'delete', warbandId }).give({ type: 'pay-out' }))).toEqual([
      1185,
    ]);
  });
});

describe('careers', () => {
  it('tell the story, and outlive the character', () => {
    const saga = paidRaid();
    expect(saga.veteran('Sheriff').career.history).toEqual([
      'The bank raid: won, +4 experience. Brought down Thug and Cowboy.',
    ]);
    const { warband, member } = saga.veteran('Cowboy');
    saga.run({ area: 'warband', type: 'delete-member', warbandId: warband.id, memberId: member.id });
    expect(formerCareers(saga.campaign)).toMatchObject([[member.id, { name: 'Cowboy', dead: true }]]);
  });

  it('can afford an advance at 5 experience, and not at 4', () => {
    const saga = paidRaid();
    expect(canAffordAdvance(saga.campaign, saga.veteran('Sheriff'))).toBe(false);
    saga.order('Sheriff', { type: 'set-experience', experience: 5 });
    expect(canAffordAdvance(saga.campaign, saga.veteran('Sheriff'))).toBe(true);
  });

  it('spend experience on advances, pass over a die at its best, and take them back', () => {
    const saga = paidRaid();
    const { warband, member } = saga.veteran('Sheriff');
    const stats = { marksmanship: 100, scrap: 8, agility: 8, guts: 8 };
    saga.run({
      area: 'warband',
      type: 'edit-member',
      warbandId: warband.id,
      memberId: member.id,
      changes: { stats },
    });
    expect(() => saga.order('Sheriff', { type: 'advance' })).toThrow('takes 5 experience, and Sheriff has 4');
    saga
      .order('Sheriff', { type: 'set-experience', experience: 6 })
      .order('Sheriff', { type: 'advance' }, { faces: [1] });
    expect(saga.veteran('Sheriff')).toMatchObject({
      member: { stats: { scrap: 10 } },
      career: { experience: 1 },
    });
    saga.order('Sheriff', { type: 'take-back-advance' });
    expect(saga.veteran('Sheriff')).toMatchObject({
      member: { stats },
      career: { experience: 6, advances: [] },
    });
  });
});

describe('an advance that gives a trait', () => {
  function sheriffWith(saga: Saga, traits: string[]) {
    const { warband, member } = saga.veteran('Sheriff');
    return saga.run({
      area: 'warband',
      type: 'edit-member',
      warbandId: warband.id,
      memberId: member.id,
      changes: { traits },
    });
  }

  it('passes over one who has it at any level', () => {
    const saga = sheriffWith(paidRaid(), ['Tough 2']);
    expect(() => saga.order('Sheriff', { type: 'advance', name: 'Hard to kill' }, anyway)).toThrow(
      'nothing to gain',
    );
    saga.order('Sheriff', { type: 'advance' }, { faces: [6], waive: true });
    expect(saga.veteran('Sheriff').member.traits).toEqual(['Tough 2']);
  });

  it('takes back its own level alone', () => {
    const saga = sheriffWith(paidRaid(), []).order(
      'Sheriff',
      { type: 'advance', name: 'Hard to kill' },
      anyway,
    );
    sheriffWith(saga, ['Tough 3']).order('Sheriff', { type: 'take-back-advance' });
    expect(saga.veteran('Sheriff').member.traits).toEqual(['Tough 2']);
  });
});

describe('a duplicate', () => {
  it('of a warband has its dead dead and its wounded wounded, but no bounty or cash', () => {
    const saga = paidRaid();
    for (const { id } of saga.campaign.warbands)
      saga.run({ area: 'warband', type: 'duplicate', warbandId: id });
    const [, lawmen, , outlaws] = saga.campaign.warbands.map(({ id }) => enlist(saga.campaign, id));
    expect(lawmen.absent).toEqual([{ name: 'Soldier', reason: 'laid up: Gut shot' }]);
    expect(outlaws.absent).toEqual([{ name: 'Cowboy', reason: 'dead' }]);
    expect(mostWanted(saga.campaign)).toHaveLength(1);
    expect(cash(saga)).toEqual([3150, 0, 1185, 0]);
  });

  it('of a dead character is dead', () => {
    const saga = paidRaid();
    const { warband, member } = saga.veteran('Cowboy');
    saga.run({ area: 'warband', type: 'duplicate-member', warbandId: warband.id, memberId: member.id });
    expect(saga.veteran('Cowboy 2').career.dead).toBe(true);
  });
});

describe('money', () => {
  it('goes to the doctor, who cannot mend everything', () => {
    const saga = paidRaid().order('Deputy', { type: 'see-doctor', index: 0 });
    expect([cash(saga)[0], saga.veteran('Deputy').career.injuries]).toEqual([2750, []]);
    saga.order('Deputy', { type: 'add-injury', name: 'Bad eye' });
    expect(() => saga.order('Deputy', { type: 'see-doctor', index: 0 })).toThrow('No doctor');
  });

  it('buys at full price and sells at half, rounded down', () => {
    const saga = paidRaid();
    const campaign = structuredClone(saga.campaign);
    campaign.rules.weapons.find(({ name }) => name === 'Derringer').priceCents = 333;
    saga.timeline = { ...saga.timeline, state: campaign };
    const { weapons } = saga.veteran('Sheriff').member;
    saga
      .order('Sheriff', { type: 'buy', weaponName: 'Derringer' })
      .order('Sheriff', { type: 'sell', index: weapons.length });
    expect([cash(saga)[0], saga.veteran('Sheriff').member.weapons]).toEqual([3150 - 333 + 166, weapons]);
  });

  it('runs into debt only by the players’ leave', () => {
    const saga = new Saga().begin('raid');
    const hire = {
      area: 'chronicle',
      type: 'hire',
      warbandId: saga.campaign.warbands[1].id,
      typeName: 'Thug',
    } as const;
    expect(() => saga.run(hire)).toThrow('the cash of Outlaws is $0.00');
    expect(saga.run(hire, anyway).campaign.chronicle.ledger).toMatchObject([{ reason: 'Hired Thug 2' }]);
    expect(cash(saga)[1]).toBeLessThan(0);
  });

  it('needs a reason for an entry by hand', () => {
    const saga = paidRaid();
    const entry = {
      area: 'chronicle',
      type: 'add-entry',
      warbandId: saga.campaign.warbands[0].id,
      cents: -10,
    } as const;
    expect(() => saga.run({ ...entry, reason: ' ' })).toThrow('needs its reason');
    expect(cash(saga.run({ ...entry, reason: 'Whiskey' }))[0]).toBe(3140);
  });
});

describe('standings', () => {
  it('count only battles that are paid out', () => {
    const saga = paidRaid().begin('draw', { ...bankRaid(), result: { winnerSideId: null, called: true } });
    saga.give({ type: 'pay-out' }, anyway).begin('open');
    expect(standings(saga.campaign)).toMatchObject([
      {
        place: 1,
        won: 1,
        drew: 1,
        lost: 0,
        kills: 4,
        progress: { points: [0, 3, 4], earnedCents: [0, 3150, 5200] },
      },
      { place: 2, won: 0, drew: 1, lost: 1, kills: 4, progress: { points: [0, 0, 1] } },
    ]);
  });

  it('are charted on round numbers, with labels apart', () => {
    expect(axisTicks([0, 0])).toEqual([0, 1]);
    expect(axisTicks([-100, 5200])).toEqual([-2000, 0, 2000, 4000, 6000]);
    expect(spreadLabels([10, 12, 100, 100], 20, 100)).toEqual([10, 30, 80, 100]);
  });
});

it('keeps a name as text on a wanted poster', () => {
  const bandit = paidRaid().veteran('Bandit');
  const page = wantedPostersPage(
    [{ ...bandit, member: { ...bandit.member, name: '<i>Kid' }, portraitUrl: null }],
    '<u>',
    'a4',
  );
  expect(page).toContain('&lt;i&gt;Kid');
  expect(page).toContain('$5.00 REWARD');
  expect(page).not.toMatch(/<i>|<u>/);
});
