import { describe, expect, test } from 'vitest';
import { freshChance, pickOne } from '../../../../../src-core/engine/chance';
import { advance, beginTimeline, undo } from '../../../../../src-core/engine/history';
import { step } from '../../../../../src-core/engine/step';
import { withComputerOrders } from '../../../../../src-core/games/saloon/santa-barbara/computer';
import { santaBarbara } from '../../../../../src-core/games/saloon/santa-barbara/game';
import { fullHealth, fullSpare } from '../../../../../src-core/games/saloon/santa-barbara/sheet';
import { simulate } from '../../../../../src-core/games/saloon/simulate';
import { computerPlay } from '../computer-play';
import { aim, cover, legalSheet, reload, rules, run, salve, scene, shoot } from './scene';

const choice = (computer, ...others) =>
  withComputerOrders(scene({ computer: true, ...computer }, ...others).match).fighters[0].order;

describe('the computer', () => {
  test('shoots the enemy it can kill', () => {
    expect(
      choice({ weapon: 'rifle', now: { coverId: 1 } }, { now: { coverId: 6 } }, {}, { now: { health: 1 } }),
    ).toEqual(shoot(4));
  });

  test('aims at a hard target, then fires', () => {
    expect(choice({ weapon: 'rifle', now: { coverId: 1 } }, { now: { coverId: 6 } })).toEqual(aim(2));
    expect(choice({ weapon: 'rifle', now: { coverId: 1, aimingAt: 2 } }, { now: { coverId: 6 } })).toEqual(
      shoot(2),
    );
  });

  test('keeps moving in the open', () => {
    expect(choice({ weapon: 'rifle' }, {})).toEqual(run(2));
  });

  test('with an empty gun takes the best cover left to it, heals, reloads, and at last withdraws', () => {
    expect(choice({ now: { loaded: 0 } }, {})).toEqual(cover(3));
    expect(choice({ now: { loaded: 0 } }, {}, { now: { order: cover(3) } })).toEqual(cover(2));
    expect(choice({ items: ['salve'], now: { loaded: 0, coverId: 1, health: 2 } }, {})).toEqual(salve);
    expect(choice({ now: { loaded: 0, coverId: 1 } }, {})).toEqual(reload);
    expect(choice({ now: { loaded: 0, spare: 0 } }, {})).toEqual({ action: 'withdraw' });
  });

  test('rolls its own dice when people roll real ones', () => {
    const table = scene({ computer: true, weapon: 'rifle' }, {})
      .do({ type: 'set-dice', dice: 'real' })
      .do({ type: 'post', fighterId: 2, order: { action: 'wait' } });
    expect(table.try({ type: 'resolve' }).request.purpose).toBe('Jack rolls to evade Joe');
  });

  test('knows neither the enemy’s posts nor the dice to come', () => {
    for (const match of computerPlay(santaBarbara, 'blind', 6)) {
      const against = (order, seed) =>
        withComputerOrders({
          ...match,
          chance: freshChance(seed),
          players: match.players.map((player) => ({ ...player, computer: player.gang === 0 })),
          fighters: match.fighters.map((fighter) => (fighter.gang === 1 ? { ...fighter, order } : fighter)),
        }).fighters.filter(({ gang }) => gang === 0);
      for (const order of [shoot(1), run(3), cover(6)])
        expect(against(order, 'other')).toEqual(against(null, 'blind'));
    }
  });
});

function expectInBounds(match) {
  expect(santaBarbara.stateSchema.safeParse(match).error).toBeUndefined();
  for (const { sheet, health, loaded, spare } of match.fighters) {
    expect(health).toBeLessThanOrEqual(fullHealth(rules, sheet));
    expect(loaded).toBeLessThanOrEqual(sheet.weapon === 'revolver' ? 6 : 1);
    expect(spare).toBeLessThanOrEqual(fullSpare(rules, sheet));
  }
  const held = match.fighters.map(({ coverId }) => coverId).filter((id) => id !== null);
  expect(match.covers.filter(({ id }) => held.includes(id))).toHaveLength(held.length);
  expect(match.covers.map(({ gang }) => gang)).toEqual([0, 0, 0, 1, 1, 1]);
  const placed = [...match.fighters, ...match.waitlist].map(({ playerId }) => playerId);
  expect(placed.toSorted()).toEqual(match.players.map(({ id }) => id).toSorted());
}

test.each([2, 3, 7, 12])('computer play for %i ends at five kills, with everything in bounds', (players) => {
  for (let seed = 0; seed < 4; seed++) {
    const states = [...computerPlay(santaBarbara, `bounds ${seed}`, players)];
    states.forEach(expectInBounds);
    expect(Math.max(...states.at(-1).kills)).toBe(5);
  }
});

test('whatever is tried, a refusal changes nothing and undo restores', () => {
  const whim = freshChance('anything');
  const any = (items) => pickOne(whim, items);
  const outcomes = { done: 0, refused: 0 };
  let timeline = beginTimeline({ ...scene(...['A', 'B', 'C', 'D'].map(legalSheet)).match, killsToWin: null });
  for (let tries = 0; tries < 400; tries++) {
    const { state } = timeline;
    const id = () => any([0, ...state.fighters.map((fighter) => fighter.id)]);
    const playerId = any([0, ...state.players.map((player) => player.id)]);
    const post = () => ({
      type: 'post',
      fighterId: id(),
      order: any([shoot(id()), run(id()), aim(id()), cover(id()), reload, salve]),
    });
    const entrant = {
      name: `P${tries}`,
      computer: any([true, false]),
      gang: any([0, 1]),
      sheet: legalSheet(`J${tries}`),
    };
    const roster = any([
      { type: 'join', entrant },
      { type: 'leave', playerId },
    ]);
    const command = any([
      post(),
      post(),
      post(),
      post(),
      { type: 'resolve' },
      { type: 'return', playerId, sheet: entrant.sheet },
      roster,
    ]);
    const before = JSON.stringify(state);
    const result = step(santaBarbara, state, command, { waive: true });
    outcomes[result.outcome]++;
    expect(JSON.stringify(state)).toBe(before);
    if (result.outcome !== 'done') continue;
    timeline = advance(timeline, result.state, result.entry);
    expectInBounds(result.state);
    expect(undo(timeline).state).toEqual(state);
  }
  expect(Math.min(outcomes.done, outcomes.refused)).toBeGreaterThan(100);
});

test('simulate counts wins by gang, and a seed repeats', () => {
  const play = () => simulate(santaBarbara, { games: 8, seed: 's', players: 7 });
  const { wins, draws } = play();
  expect([wins.length, wins[0] + wins[1], draws]).toEqual([2, 8, 0]);
  expect(play().wins).toEqual(wins);
});

test('a save that refers to what is not there is refused', () => {
  const match = santaBarbara.computerGame('damaged', 2);
  match.fighters[0].coverId = 99;
  expect(santaBarbara.stateSchema.safeParse(match).error.issues[0].message).toBe(
    'Amos Quill’s cover is missing',
  );
});
