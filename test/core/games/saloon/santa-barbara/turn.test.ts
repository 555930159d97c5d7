import { describe, expect, test } from 'vitest';
import { santaBarbara } from '../../../../../src-core/games/saloon/santa-barbara/game';
import { computerSheet } from '../../../../../src-core/games/saloon/santa-barbara/computer';
import { aim, cover, legalSheet, reload, run, scene, shoot } from './scene';

const KILL = [6, 1, 3];
const MISS = [1, 6];

test('9 against 9 misses, and the wall takes the damage', () => {
  const table = scene(
    { skills: ['gunslinger', 'eagle-eye'] },
    { skills: ['jack-of-all-stats'], now: { coverId: 5 } },
  ).turn({ 1: shoot(2) }, [6, 3, 2]);
  expect(table.told()).toContain('Hit 9 against Evasion 9: a miss.');
  expect(table.fighter(2).health).toBe(7);
  expect(table.match.covers[4].toughness).toBe(14);
});

describe('collecting and resolving', () => {
  test('posting changes nothing but the post, and can be changed', () => {
    const table = scene({}, {})
      .do({ type: 'post', fighterId: 1, order: shoot(2) })
      .do({ type: 'post', fighterId: 1, order: aim(2) });
    expect(table.fighter(1)).toMatchObject({ loaded: 6, aimingAt: null, order: aim(2) });
  });

  test('a missing action holds up the turn unless the referee allows it', () => {
    const table = scene({}, {}).do({ type: 'post', fighterId: 1, order: aim(2) });
    expect(table.try({ type: 'resolve' })).toMatchObject({
      reason: 'No action is posted for Jack.',
      waivable: true,
    });
    expect(table.do({ type: 'resolve' }, { waive: true }).told()).toContain('Jack waits.');
  });

  test('the last to join acts first, and the killed do not act', () => {
    const table = scene({}, {}).turn({ 1: shoot(2), 2: shoot(1) }, KILL);
    expect(table.told().at(-1)).toBe('Joe fell before acting (Shoot: Jack).');
    expect(table.match.kills).toEqual([0, 1]);
  });

  test('an action at a dead target is lost, and costs nothing', () => {
    const table = scene({ now: { coverId: 1 } }, {}, {}).turn({ 1: run(2), 3: shoot(2) }, KILL);
    expect(table.told()).toContain('Joe loses the action (Run’n’gun: Jack): the target is out of the fight.');
    expect(table.fighter(1)).toMatchObject({ loaded: 6, coverId: 1, running: false });
  });

  test('of two who want one cover, the first to act has it', () => {
    const table = scene({}, {}, {}).turn({ 1: cover(1), 3: cover(1) });
    expect(table.told()).toContain('Joe loses the action (Cover: Barrel): Ann has the Barrel.');
  });

  test.each([
    [{ loaded: 0 }, shoot(2), 'the gun is empty'],
    [{}, shoot(3), 'Ann is in the same gang'],
    [{}, reload, 'the gun is full'],
    [{ loaded: 1, spare: 0 }, reload, 'no ammunition is left'],
    [{}, cover(4), 'the gang has no such cover'],
    [{ coverId: 1 }, cover(2), 'only Run’n’gun leaves a cover'],
    [{}, { action: 'withdraw' }, 'there are rounds left to fire'],
  ])('with %j, %j is refused: %s', (now, order, reason) => {
    expect(scene({ now }, {}, {}).whyNot(1, order)).toBe(`Joe cannot do that: ${reason}.`);
  });
});

describe('a cover that a gang mate holds', () => {
  const post = (fighterId, order) => ({ type: 'post', fighterId, order });
  const annLeaving = () => scene({}, {}, { now: { coverId: 1 } }, {}).do(post(3, run(2)));

  test('can be posted for once the mate, who acts first, is leaving it', () => {
    const table = annLeaving().turn({ 1: cover(1), 3: run(2) }, MISS);
    expect([table.fighter(1).coverId, table.fighter(3).coverId]).toEqual([1, null]);
  });

  test('is lost if the mate stays after all', () => {
    const table = annLeaving().turn({ 1: cover(1), 3: aim(2) });
    expect(table.told()).toContain('Joe loses the action (Cover: Barrel): Ann has the Barrel.');
  });

  test('is refused if the mate is staying, or leaves too late', () => {
    const table = scene({ now: { coverId: 1 } }, {}, {});
    expect(table.whyNot(3, cover(1))).toBe('Ann cannot do that: Joe has the Barrel.');
    expect(table.do(post(1, run(2))).whyNot(3, cover(1))).toBe(
      'Ann cannot do that: Joe has the Barrel until later in the turn.',
    );
  });
});

describe('actions', () => {
  test('an aim outlasts other targets and a run, and helps one shot', () => {
    const table = scene({}, {}, {}, {}).turn({ 1: aim(2) });
    const hits = [shoot(4), run(2), shoot(2), shoot(2)].map(
      (order) => table.turn({ 1: order }, MISS).told().at(-1).split(' ')[1],
    );
    expect(hits).toEqual(['1', '0', '4', '1']);
  });

  test('running leaves cover, and its Evasion lasts until the runner next acts', () => {
    const table = scene({ now: { coverId: 1 } }, {});
    expect(table.turn({ 1: run(2) }, MISS).fighter(1).coverId).toBeNull();
    expect(table.turn({ 2: shoot(1) }, MISS).told()).toContain('Hit 1 against Evasion 9: a miss.');
    expect(table.turn({ 2: shoot(1) }, MISS).told()).toContain('Hit 1 against Evasion 6: a miss.');
  });

  test('cover stands at 0, falls below it, and is replaced at once', () => {
    const table = scene({}, { items: ['metal-plate'], now: { coverId: 4 } });
    for (let shots = 0; shots < 3; shots++) table.turn({ 1: shoot(2) }, [...MISS, 2]);
    expect([table.match.covers[3].toughness, table.fighter(2).coverId]).toEqual([0, 4]);
    table.turn({ 1: shoot(2) }, [...MISS, 1]);
    expect(table.fighter(2)).toMatchObject({ coverId: null, health: 6 });
    expect(table.match.covers.filter(({ gang }) => gang === 1).map(({ id }) => id)).toEqual([7, 5, 6]);
  });

  test('withdrawing scores for nobody', () => {
    const { match } = scene({ now: { loaded: 0, spare: 0 } }, {}).turn({ 1: { action: 'withdraw' } });
    expect(match).toMatchObject({ kills: [0, 0], waitlist: [{ playerId: 1 }] });
  });
});

describe('the waitlist', () => {
  const afterJoeFalls = () => scene({}, {}).turn({ 2: shoot(1) }, KILL);
  const comeBack = { type: 'return', playerId: 1, sheet: legalSheet('Zed') };

  test('the dead return with a new sheet, and act first', () => {
    const table = afterJoeFalls().do(comeBack);
    expect(table.fighter(3)).toMatchObject({ playerId: 1, gang: 0, health: 9, loaded: 1 });
    expect(table.turn({}).told()).toEqual(['Turn 2', 'Zed waits.', 'Jack waits.']);
  });

  test('a sheet handed in after actions are posted waits for the turn', () => {
    const table = afterJoeFalls().do({ type: 'post', fighterId: 2, order: reload }).do(comeBack);
    expect(table.fighter(3)).toBeUndefined();
    expect(table.do({ type: 'resolve' }).told().at(-1)).toBe('Zed (Player 1) rides in for the Scorpions.');
  });

  test('nobody rides in under a name of the dead, however long ago they fell', () => {
    const asJoe = { ...comeBack, sheet: legalSheet('Joe') };
    const reason = 'Joe is out of the fight. Pick a new name.';
    const table = afterJoeFalls();
    expect(table.try(asJoe).reason).toBe(reason);
    table
      .do(comeBack)
      .turn({ 2: shoot(3) }, [6, 1, 3])
      .turn({ 2: shoot(3) }, [6, 1, 3]);
    expect(table.try(asJoe).reason).toBe(reason);
    const entrant = { name: 'New', computer: false, gang: 1, sheet: asJoe.sheet };
    expect(table.try({ type: 'join', entrant }).reason).toBe(reason);
  });

  test('the computer picks a new name too, even in a match that kept no list of the dead', () => {
    // After two characters, the third house name is next.
    const { match } = scene({ name: 'Ox Maddox' }, {}).turn({ 2: shoot(1) }, KILL);
    expect(computerSheet({ ...match, retiredNames: undefined }).name).toBe('Silas Crowe');
  });

  test('an illegal sheet is refused', () => {
    expect(afterJoeFalls().try({ ...comeBack, sheet: { ...comeBack.sheet, skills: [] } }).reason).toBe(
      'Choose 2 skills.',
    );
  });

  test('players come and go, but a gang keeps one', () => {
    const table = scene({}, {});
    expect(table.try({ type: 'leave', playerId: 1 }).reason).toContain('last of the Scorpions');
    table
      .do({ type: 'join', entrant: { name: 'New', computer: false, gang: 0, sheet: legalSheet('Zed') } })
      .do({ type: 'leave', playerId: 1 });
    expect(table.match.fighters.map(({ sheet }) => sheet.name)).toEqual(['Jack', 'Zed']);
  });
});

describe('the end', () => {
  function fifthKill(killsToWin) {
    const table = scene({}, {}, {}, {});
    Object.assign(table.match, { kills: [4, 4], killsToWin });
    return table.turn({ 4: shoot(1), 3: aim(4) }, KILL);
  }

  test('the fifth kill wins at once', () => {
    const table = fifthKill(5);
    expect(santaBarbara.outcome(table.match)).toBe(1);
    expect(table.told().at(-1)).toBe('The Coyotes win 5–4.');
    expect(table.fighter(3).aimingAt).toBeNull();
  });

  test('a match with no limit runs until the referee ends it', () => {
    const table = fifthKill(null);
    expect(santaBarbara.outcome(table.match)).toBeNull();
    expect(santaBarbara.outcome(table.do({ type: 'end' }).match)).toBe(1);
    expect(santaBarbara.outcome(scene({}, {}).do({ type: 'end' }).match)).toBe('draw');
  });
});
