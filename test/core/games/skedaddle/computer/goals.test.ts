import { describe, expect, test } from 'vitest';
import { decide } from '../../../../../src-core/games/skedaddle/computer/decide';
import { loadReadyTown, openGround } from '../../../../../src-core/games/skedaddle/rules/ready-town';
import { placesToHold } from '../../../../../src-core/games/skedaddle/scenario/standing';
import { battleView } from '../../../../../src-core/games/skedaddle/view';
import { distanceBetween } from '../../../../../src-core/geometry/point';
import { makePiece } from '../../../../../src-core/table/terrain-kinds';
import { finishTurn, markerOf, place, scenarioScene, shipped, totals } from '../scenario/scenario-scene';
import { point, type Posse, type Scene, scene, type SceneOptions } from '../scene';

function decisionOf(game: Scene, name: string) {
  const { sideId } = game.figure(name);
  return decide(battleView(game.battle, sideId), sideId, 'gunhand', 'goals');
}

/** Draws a figure's card, with no special card to muddy it. */
function draw(game: Scene, name: string) {
  for (const { id, specials } of game.battle.sides)
    for (const cardId of specials.hand)
      game.play({ type: 'move-special', sideId: id, cardId, to: 'discard' });
  return game.draw(name);
}

/** Lets the computer play one card, and gives what it did. */
function playCard(game: Scene, name: string) {
  const given = [];
  draw(game, name);
  while (!game.battle.activation.ended && !game.battle.result) {
    const { commands, reason } = decisionOf(game, name);
    given.push({ ...commands[0], reason });
    game.play(commands[0], [], { rollTheRest: true });
  }
  return given;
}

const typesOf = (given) => given.map(({ type }) => type);

/** On open ground 48″ square, where the Outlaws attack from the east. */
function withObjectives(terms, lawmen: Posse, outlaws: Posse, options: SceneOptions = {}) {
  const game = scene(lawmen, outlaws, options);
  const spots = game.battle.figures.map(({ name, position }) => [name, position] as const);
  const scenario = { ...shipped('gold-fever'), turnLimit: 4, ...terms };
  game.play({ type: 'set-scenario', scenario, attackerSideId: 'side-2' });
  for (const [name, { x, y }] of spots) place(game, name, [x, y]);
  return game;
}

const at = (x: number, y: number) => ({ across: x / 48, down: y / 48 });
const hold = (...spots) => ({
  ...{ kind: 'hold', scoredBy: 'all', points: 1, name: 'Well', spots },
  ...{ everyBuilding: false, withinInches: 3, when: 'each-turn' },
});
const loot = (...spots) => ({
  ...{ kind: 'loot', scoredBy: 'all', points: 3, name: 'Poke', spots },
  ...{ building: '', pointsInHand: 1, pointsGuarded: 0 },
});
const holders = (game: Scene) => placesToHold(game.battle).map(({ holderId }) => holderId);

describe('holding ground', () => {
  test('it walks away from the enemy to a well, and stays there', () => {
    const game = withObjectives({ objectives: [hold(at(10, 10))] }, { Deputy: [10, 24] }, { Thug: [44, 44] });
    const [move] = playCard(game, 'Deputy');
    expect(move.reason).toEqual({ kind: 'objective', aim: 'hold', pieceId: markerOf(game, 'Well').id });
    playCard(game, 'Deputy');
    expect(totals(finishTurn(game))).toEqual([1, 0]);
  });

  test('it leaves the nearer well to the friend who holds it', () => {
    const game = withObjectives(
      { objectives: [hold(at(10, 16), at(10, 36))] },
      { Deputy: [10, 24], Cowboy: [10, 17] },
      { Thug: [46, 4] },
    );
    playCard(game, 'Deputy');
    playCard(game, 'Deputy');
    expect(holders(game)).toEqual(['side-1', 'side-1']);
  });

  test('on its last card it runs to spoil the enemy’s well, and does not shoot', () => {
    const game = withObjectives(
      { turnLimit: 1, objectives: [hold(at(24, 24))] },
      { Deputy: [10, 24] },
      { Thug: [26, 24] },
    );
    draw(game, 'Deputy').play({ type: 'end-activation' });
    expect(playCard(game, 'Deputy')[0].reason).toMatchObject({ kind: 'objective', aim: 'contest' });
    expect(holders(game)).toEqual([null]);
  });

  test('it does not set out for a well that it cannot reach before the end', () => {
    // Two cards are 24″, and the well's range is 34.5″ off.
    const game = withObjectives(
      { turnLimit: 1, objectives: [hold(at(4, 4))] },
      { Deputy: [4, 42] },
      { Thug: [44, 42] },
    );
    expect(decisionOf(draw(game, 'Deputy'), 'Deputy').reason.kind).not.toBe('objective');
  });
});

describe('loot', () => {
  const rush = (lawmen: Posse, outlaws: Posse = { Thug: [46, 46] }, options = {}) =>
    withObjectives({ objectives: [loot(at(16, 10), at(40, 40))] }, lawmen, outlaws, options);
  const hand = (game: Scene, poke: string, name: string) =>
    game.play({ type: 'give-loot', pieceId: markerOf(game, poke).id, figureId: game.id(name) });

  test('it fetches a poke and carries it off its own edge', () => {
    const game = rush({ Deputy: [10, 10] });
    expect(typesOf(playCard(game, 'Deputy'))).toEqual(['move', 'pick-up']);
    playCard(game, 'Deputy');
    playCard(finishTurn(game), 'Deputy');
    expect([game.figure('Deputy').status, totals(game)]).toEqual(['away', [3, 0]]);
  });

  test.each([true, false])('it goes round by the door for a sack behind a wall (open: %s)', (open) => {
    const door = { kind: 'door', edge: 1, share: 0.5, widthInches: 1.5, open } as const;
    const size = { widthInches: 5, depthInches: 5, openings: [door] };
    const shed = makePiece({ id: 'shed', kind: 'building', name: 'Shed', centre: point([16, 10]), ...size });
    const game = withObjectives(
      { objectives: [{ ...loot(at(16, 10)), building: 'Shed' }] },
      { Deputy: [12.9, 10] },
      { Thug: [46, 46] },
      { layout: { ...openGround(48, 48), terrain: [shed] } },
    );
    const done = typesOf([...playCard(game, 'Deputy'), ...playCard(game, 'Deputy')]);
    expect(done).toContain('pick-up');
    expect(done.includes('set-door')).toBe(!open);
  });

  test('the last of a side does not leave when that would lose the battle', () => {
    const game = hand(rush({ Deputy: [2, 10] }), 'Poke 1', 'Deputy');
    game.play({ type: 'adjust-score', sideId: 'side-2', points: 4, reason: '' });
    expect(typesOf(playCard(game, 'Deputy'))).not.toContain('get-away');
  });

  test('of two like enemies, it shoots the one with the loot', () => {
    const thug = (y: number) => ({ at: [26, y], type: 'Thug' }) as Posse[string];
    for (const carrier of ['North', 'South']) {
      const game = withObjectives(
        { objectives: [loot(at(40, 40))] },
        { Soldier: [12, 24] },
        { North: thug(20), South: thug(28) },
      );
      const shot = playCard(hand(game, 'Poke', carrier), 'Soldier').find(({ type }) => type === 'shoot');
      expect(shot.targetId).toBe(game.id(carrier));
    }
  });
});

describe('figures that score', () => {
  test('it shoots the named enemy before his twin', () => {
    const objectives = [{ kind: 'take-down', scoredBy: 'all', points: 5, who: 'named' }];
    for (const boss of ['North', 'South']) {
      const twins: Posse = { North: { at: [26, 20], type: 'Thug' }, South: { at: [26, 28], type: 'Thug' } };
      const game = withObjectives({ objectives }, { Soldier: [12, 24] }, twins).act(boss, {
        type: 'name-figure',
      });
      expect(playCard(game, 'Soldier').find(({ type }) => type === 'shoot').targetId).toBe(game.id(boss));
    }
  });

  test('a runner one Move from the border gets away, though he has a shot', () => {
    const game = scenarioScene('border-run', { Sheriff: [14, 24] }, { 'Bad Man': [7, 24], Thug: [46, 4] });
    expect(typesOf(playCard(game, 'Bad Man'))).toEqual(['move', 'get-away']);
  });

  test('a Sheriff deputizes the neutral, on whom the badge scores, and not the Lawman beside him', () => {
    const game = withObjectives(
      { objectives: [{ kind: 'standing', scoredBy: 'defenders', points: 2, who: 'lawmen' }] },
      { Sheriff: [10, 24], Deputy: [10, 25.5], Cowboy: { at: [4, 24], allegiance: 'neutral' } },
      { Thug: [46, 46] },
    );
    playCard(game, 'Sheriff');
    expect([game.figure('Cowboy').deputized, totals(game)]).toEqual([true, [6, 0]]);
  });
});

describe('horses', () => {
  const border = {
    exit: 'opposite',
    turnLimit: 2,
    objectives: [{ kind: 'get-away', scoredBy: 'attackers', points: 2, who: 'anyone' }],
  };

  test('with the table to cross it takes a horse, and rides further than it could walk', () => {
    const game = withObjectives(border, { Deputy: [46, 46] }, { Thug: [42, 10] }, { horses: [[40, 10]] });
    expect(typesOf(playCard(game, 'Thug'))).toEqual(['mount', 'move']);
    expect(game.figure('Thug').position.x).toBeLessThan(30);
  });

  test('it leaves the horse when it is nearly there', () => {
    const game = withObjectives(border, { Deputy: [46, 46] }, { Thug: [11, 10] }, { horses: [[13, 10]] });
    expect(typesOf(playCard(game, 'Thug'))).not.toContain('mount');
  });

  test('a rider with nowhere to go gets down to shoot', () => {
    const game = scene(
      { Soldier: [10, 24] },
      { Thug: { at: [26, 24], weapons: [] } },
      { horses: [[10, 24]] },
    );
    expect(typesOf(playCard(game.seat('Soldier'), 'Soldier'))).toEqual(['dismount', 'shoot']);
  });
});

describe('dynamite', () => {
  const thrower = { at: [10, 24], type: 'Thief', weapons: ['Dynamite'] } as Posse[string];

  test('it throws between three enemies, to catch them all', () => {
    const game = scene({ Thrower: thrower }, { Thug: [18, 21.5], Bandit: [18, 26.5], Cowboy: [19, 24] });
    const { reason } = playCard(game, 'Thrower').find(({ type }) => type === 'throw');
    expect([reason.enemyIds.length, reason.friendIds]).toEqual([3, []]);
  });

  test('it keeps the stick when its friends are all round the enemy', () => {
    const friends: Posse = {
      Deputy: [16.5, 24],
      Sheriff: [19.5, 24],
      Soldier: [18, 22.5],
      Priest: [18, 25.5],
    };
    const game = scene({ Thrower: thrower, ...friends }, { Thug: [18, 24] });
    expect(typesOf(playCard(game, 'Thrower'))).not.toContain('throw');
  });

  const raid = (damagePoints: number) => {
    const wreck = {
      kind: 'wreck',
      scoredBy: 'attackers',
      points: 8,
      name: 'Mill',
      spots: [at(24, 24)],
      pointsSaved: 6,
    };
    const raider = { at: [38, 24], type: 'Thief', weapons: ['Dynamite'] } as Posse[string];
    return withObjectives(
      { objectives: [{ ...wreck, damagePoints }] },
      { Deputy: [2, 2] },
      { Raider: raider },
    );
  };

  test('it walks up to the building that it must wreck, and throws at it', () => {
    const game = raid(1);
    const thrown = playCard(game, 'Raider').find(({ type }) => type === 'throw');
    expect(thrown.reason.buildingIds).toEqual([markerOf(game, 'Mill').id]);
    expect(distanceBetween(thrown.at, game.figure('Raider').position)).toBeGreaterThan(3.5);
  });

  test('it wastes no stick on a building that needs more than the side has', () => {
    expect(typesOf(playCard(raid(2), 'Raider'))).not.toContain('throw');
  });
});

test('a raider can get at the sacks in the ready town’s Bank', () => {
  const game = scenarioScene('bank-job', { Priest: [40, 29] }, { Thug: [0, 0] }, { layout: loadReadyTown() });
  place(draw(game, 'Thug'), 'Thug', [20, 12.5]).play({ type: 'end-activation' });
  expect(typesOf(playCard(place(game, 'Priest', [40, 29]), 'Thug'))).toContain('pick-up');
});
