import { expect, test } from 'vitest';
import {
  addSide,
  changeSeating,
  freshPlan,
  planBattle,
  possesOf,
  removeSide,
  seatingChartOf,
} from '../../../src-core/campaign/battle-plan';
import type { PlayerCommand } from '../../../src-core/games/skedaddle/by-hand/player-edits';
import { loadHouseRules } from '../../../src-core/games/skedaddle/rules/house-rules';

const rules = loadHouseRules();

function form() {
  const plan = freshPlan(rules, 'mule');
  addSide(rules, plan);
  const give = (command: PlayerCommand) => changeSeating(rules, plan, command);
  const battle = () => {
    const planned = planBattle(rules, plan);
    if (!('battle' in planned)) throw new Error(String(planned.objection));
    return planned.battle;
  };
  const owners = (sideId: string) => {
    const { figures, players } = battle();
    return figures
      .filter((figure) => figure.sideId === sideId)
      .map(({ playerId }) => players?.find(({ id }) => id === playerId)?.name ?? '-')
      .join('');
  };
  const idOf = (name: string) => seatingChartOf(rules, plan).players!.find((one) => one.name === name)!.id;
  return { plan, give, battle, owners, idOf };
}

test('a form with no players makes a battle with none', () => {
  const { give, battle } = form();
  give({ type: 'set-hands', perPlayer: true });
  expect(battle().players).toBeUndefined();
  expect(battle().handsPerPlayer).toBeUndefined();
});

test('figures are dealt round, can be passed, and stay with their side as others go', () => {
  const { plan, give, owners, idOf } = form();
  plan.sides[1].source = { kind: 'chosen', characters: possesOf(rules, plan)[1] };
  for (const name of 'ABC') give({ type: 'add-player', name, sideId: 'side-2' });
  expect(owners('side-2')).toBe('ABCABC');
  give({ type: 'assign-figures', playerId: idOf('B'), figureIds: ['side-2:0'] });
  expect(owners('side-2')).toBe('BBCABC');
  give({ type: 'remove-player', playerId: idOf('C'), heirId: idOf('B') });
  removeSide(plan, 0);
  expect([owners('side-1'), owners('side-2')]).toEqual(['BBBABB', '------']);
  give({ type: 'share-figures', sideId: 'side-1' });
  expect(owners('side-1')).toBe('ABABAB');
});

test('a thirteenth player is refused', () => {
  const { give } = form();
  for (const name of 'ABCDEFGHIJKL') expect(give({ type: 'add-player', name, sideId: 'side-1' })).toBeNull();
  expect(give({ type: 'add-player', name: 'M', sideId: 'side-2' })).toBe('A battle has at most 12 players.');
});

test('somebody is always the enemy', () => {
  const { plan, give, battle } = form();
  const allied = () => battle().sides.map(({ allianceId }) => allianceId !== undefined);
  give({ type: 'set-alliance', sideId: 'side-3', allySideId: 'side-1' });
  expect(give({ type: 'set-alliance', sideId: 'side-2', allySideId: 'side-1' })).toMatch(/must be the enemy/);
  expect(allied()).toEqual([true, false, true]);
  removeSide(plan, 1);
  expect(allied()).toEqual([false, false]);
});

test('the computer keeps a side or a player’s seat, and its pace, into the battle', () => {
  const { plan, give, battle, idOf } = form();
  give({ type: 'set-computer', seatId: 'side-2', skill: 'greenhorn' });
  give({ type: 'set-computer', seatId: 'side-3', skill: 'legend' });
  for (const name of ['Ann', 'Bob']) give({ type: 'add-player', sideId: 'side-2', name });
  give({ type: 'set-computer', seatId: idOf('Bob'), skill: 'gunhand' });
  give({ type: 'set-computer-pace', pace: 'slow' });
  removeSide(plan, 0);
  expect(battle().sides.map(({ computer }) => computer)).toEqual([undefined, 'legend']);
  expect(battle().players!.map(({ computer }) => computer)).toEqual([undefined, 'gunhand']);
  expect(battle().computerPace).toBe('slow');
});
