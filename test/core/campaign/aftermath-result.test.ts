import { describe, expect, it } from 'vitest';
import { hasOtherResult, upToDate } from '../../../src-core/campaign/aftermath-result';
import { freshPlan, planBattle, warbandSide } from '../../../src-core/campaign/battle-plan';
import { cashCents } from '../../../src-core/campaign/ledger';
import { standings } from '../../../src-core/campaign/standings';
import { undo } from '../../../src-core/engine/history';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import { bankRaid, rolledRaid, Saga } from './saga';

const cash = ({ campaign }: Saga) => campaign.warbands.map(({ id }) => cashCents(campaign, id));
const aftermathOf = ({ campaign }: Saga) => campaign.chronicle.aftermaths[0];
const outcomes = (saga: Saga) => aftermathOf(saga).sides.map(({ outcome }) => outcome);
const outlawsWin = (): Battle => ({ ...bankRaid(), result: { winnerSideId: 'side-2', called: true } });
const against = (saga: Saga, battle: Battle) => Object.assign(saga, { battle });

// Apart from wages, the raid brings the Lawmen $11.50 and the Outlaws $4.35.
describe('an open aftermath', () => {
  it('pays the new winner, and keeps the dice that were rolled', () => {
    const saga = against(rolledRaid(), outlawsWin()).give({ type: 'pay-out' });
    expect(cash(saga)).toEqual([750 + 1150, 2000 + 435]);
    expect(saga.veteran('Cowboy').career.dead).toBe(true);
    expect(undo(saga.timeline).state).toEqual(rolledRaid().campaign);
  });

  it('shows no winner once the result is undone, and asks before paying', () => {
    const saga = against(rolledRaid(), { ...bankRaid(), result: null });
    const shown = upToDate(saga.campaign, aftermathOf(saga), saga.battle);
    expect(shown.sides.map(({ outcome }) => outcome)).toEqual(['drew', 'drew']);
    expect(() => saga.give({ type: 'pay-out' })).toThrow('is not over');
  });

  it('spares one whose death was undone', () => {
    const battle = bankRaid();
    battle.figures[4].status = 'standing';
    const saga = against(rolledRaid(), battle).give({ type: 'pay-out' });
    expect(saga.veteran('Cowboy').career.dead).toBe(false);
    expect(saga.veteran('Sheriff').career.victims).toEqual(['Thug']);
  });

  it('keeps a correction while the battle’s own result stands', () => {
    const battle = bankRaid();
    battle.figures[5].status = 'standing';
    const saga = rolledRaid().give({ type: 'set-outcome', sideId: 'side-2', outcome: 'won' });
    against(saga, battle).give({ type: 'pay-out' });
    expect(outcomes(saga)).toEqual(['lost', 'won']);
    expect(hasOtherResult(aftermathOf(saga), battle)).toBe(false);
  });

  it('pays allies who won together', () => {
    const saga = rolledRaid();
    const state = structuredClone(saga.campaign);
    for (const side of state.chronicle.aftermaths[0].sides)
      Object.assign(side, { allianceId: 'a', outcome: 'won' });
    saga.timeline = { ...saga.timeline, state };
    saga.give({ type: 'pay-out' });
    expect(aftermathOf(saga).status).not.toBe('open');
    expect(outcomes(saga)).toEqual(['won', 'won']);
  });

  it('from the first release keeps its result until asked, and never pays two winners', () => {
    const saga = rolledRaid();
    const state = structuredClone(saga.campaign);
    delete state.chronicle.aftermaths[0].asFought;
    state.chronicle.aftermaths[0].sides[1].outcome = 'won';
    saga.timeline = { ...saga.timeline, state };
    expect(() => against(saga, outlawsWin()).give({ type: 'pay-out' })).toThrow('Only one of');
    expect(outcomes(saga.give({ type: 'take-result' }))).toEqual(['lost', 'won']);
  });
});

it('corrects a pay-out for a result that changed afterwards, once', () => {
  const saga = rolledRaid()
    .give({ type: 'set-amount', key: 'wage:side-1', amount: 9900 })
    .give({ type: 'pay-out' });
  against(saga, outlawsWin()).give({ type: 'take-result' });
  expect(cash(saga)).toEqual([750 + 1150, 2000 + 435]);
  // One for fighting and one a kill, and now one to the Outlaws for winning.
  expect(['Sheriff', 'Bandit'].map((name) => saga.veteran(name).career.experience)).toEqual([3, 3]);
  expect(standings(saga.campaign)[0]).toMatchObject({ warband: { name: 'Outlaws' }, won: 1, lost: 0 });
  expect(() => saga.give({ type: 'take-result' })).toThrow('no other result');
});

describe('a result corrected by hand', () => {
  it.each([
    ['side-2', 'won', ['lost', 'won']],
    ['side-1', 'lost', ['lost', 'won']],
    ['side-2', 'drew', ['drew', 'drew']],
    ['side-1', 'drew', ['drew', 'drew']],
  ] as const)('of %s to %s takes the other side with it', (sideId, outcome, expected) => {
    expect(outcomes(rolledRaid().give({ type: 'set-outcome', sideId, outcome }))).toEqual(expected);
  });

  it('lets two of three sides draw', () => {
    const battle = bankRaid();
    const sides = [...battle.sides, { ...battle.sides[1], id: 'side-3', name: 'Rustlers' }];
    const saga = new Saga().begin('raid', { ...battle, sides });
    expect(outcomes(saga.give({ type: 'set-outcome', sideId: 'side-3', outcome: 'drew' }))).toEqual([
      'drew',
      'lost',
      'drew',
    ]);
  });

  it('drops the amounts that were typed for the old one, and no others', () => {
    const saga = rolledRaid()
      .give({ type: 'set-amount', key: 'wage:side-1', amount: 9900 })
      .give({ type: 'set-amount', key: `experience:${bankRaid().figures[0].id}`, amount: 9 })
      .give({ type: 'set-amount', key: 'kills:side-1', amount: 1 })
      .give({ type: 'set-outcome', sideId: 'side-1', outcome: 'lost' });
    expect(aftermathOf(saga).amounts).toEqual({ 'kills:side-1': 1 });
    saga.give({ type: 'set-fell', fighterId: bankRaid().figures[3].id, fell: false, killerId: null });
    expect(aftermathOf(saga).amounts).toEqual({});
  });
});

describe('two members with one name', () => {
  function twins() {
    const saga = new Saga().run({
      area: 'warband',
      type: 'create',
      name: 'Twins',
      allegiance: 'lawman',
      drawn: false,
    });
    const warbandId = saga.campaign.warbands[0].id;
    for (const [index, typeName] of ['Sheriff', 'Deputy'].entries()) {
      saga.run({ area: 'warband', type: 'add-member', warbandId, typeName });
      const memberId = saga.campaign.warbands[0].members[index].id;
      saga.run({ area: 'warband', type: 'edit-member', warbandId, memberId, changes: { name: 'Kid' } });
    }
    saga.run({ area: 'warband', type: 'duplicate', warbandId });
    const plan = freshPlan(saga.campaign.rules, 'twins');
    plan.sides[0] = warbandSide(saga.campaign, warbandId);
    const { battle } = planBattle(saga.campaign.rules, plan) as { battle: Battle };
    saga.battleId = 'feud';
    return saga.run(
      { area: 'chronicle', type: 'begin-aftermath', battleId: 'feud', battle },
      { waive: true },
    );
  }

  it('both keep their links, in their own warband or in its copy', () => {
    const saga = twins();
    for (const { id: warbandId, members } of saga.campaign.warbands.toReversed()) {
      saga.give({ type: 'link-side', sideId: 'side-1', warbandId });
      const linked = aftermathOf(saga).fighters.slice(0, 2);
      expect(linked.map(({ memberId }) => memberId)).toEqual(members.map(({ id }) => id));
    }
  });
});
