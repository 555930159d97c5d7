import { describe, expect, test } from 'vitest';
import { WATCHER } from '../../../../../src-core/engine/seats';
import { step } from '../../../../../src-core/engine/step';
import { planFight } from '../../../../../src-core/games/skedaddle/actions/close-combat';
import { moveInchesOf } from '../../../../../src-core/games/skedaddle/actions/movement';
import { planShot } from '../../../../../src-core/games/skedaddle/actions/shooting';
import { skedaddle } from '../../../../../src-core/games/skedaddle/game';
import { workingOf } from '../../../../../src-core/games/skedaddle/rules/dice-test';
import { statTest } from '../../../../../src-core/games/skedaddle/rules/stat-tests';
import { MOMENTS } from '../../../../../src-core/games/skedaddle/state/effect';
import { point, scene, type Scene } from '../scene';
import { effect, TEN_EFFECTS } from '../ten-effects';
import { rulesWith } from '../with-effects';

// Every die here is a D8 that passes half the time, but for the Bandit's Guts, a D6. A Sixgun rolls two.
function street(added, { deputy = [], bandit = [], ...options }: Record<string, unknown> = {}): Scene {
  return scene(
    { Deputy: { at: [10, 10], traits: deputy }, Cowboy: [10, 15], Drifter: [10, 17.1] },
    { Bandit: { at: [15, 10], traits: bandit }, Thug: [40, 40] },
    { rules: rulesWith(added), ...options },
  );
}
const deputyWith = (effects, options = {}) =>
  street({ traits: { Knack: effects } }, { deputy: ['Knack'], ...options });
const banditWith = (effects) => street({ traits: { Knack: effects } }, { bandit: ['Knack'] });

const SHOOT = { type: 'shoot', slot: 0, target: 'Bandit' } as const;
const moveTo = (x, y) => ({ type: 'move', waypoints: [point([x, y])] }) as const;
const tested = (stat) => ({ type: 'test', stat, modifier: 0 }) as const;
const shot = (game: Scene, slot = 0) =>
  planShot(game.battle, game.figure('Deputy'), { slot, targetId: game.id('Bandit') });
const dieOf = (game: Scene, name, stat) => statTest(game.battle, game.figure(name), stat).sides;
const plus = (stat, amount = 1) => ({ kind: 'modifier', stat, amount }) as const;

function play(game: Scene, cardId: string, target?: string, faces = []): Scene {
  game.play({ type: 'move-special', sideId: 'side-1', cardId, to: 'hand' });
  return game.play(
    { type: 'play-special', sideId: 'side-1', cardId, targetId: target && game.id(target) },
    faces,
  );
}

describe('ordinary cards', () => {
  test('when hit, one failed Agility die is rolled again, and the odds say so', () => {
    const game = banditWith(TEN_EFFECTS.nimble).draw('Deputy');
    // One hit (1/2) wounds 1/4 of the time. Two (1/4) are both dodged 1/4 + 1/2 × 1/2, and neither 1/8.
    expect(shot(game).odds).toEqual({ hit: 3 / 4, wound: 1 / 8 + 1 / 8, kill: 1 / 32 });
    game.act('Deputy', SHOOT, [5, 5, 1, 1, 8, 6]);
    expect(game.rolls).toEqual(['2D8 5+', '2D8 5+', '1D8 5+', '1D6 5+']);
    expect(game.figure('Bandit').wounds).toBe(1);
    expect(game.act('Bandit', tested('agility'), [1]).rolls).toEqual(['1D8 5+']);
  });

  test('+1 Marksmanship is lost by moving, and is back on the next card', () => {
    const game = deputyWith(TEN_EFFECTS.steady).draw('Deputy');
    expect(workingOf(shot(game).test)).toBe('D8, Knack +1');
    expect(shot(game).odds.hit).toBeCloseTo(1 - 0.4 ** 2);
    expect(shot(game.act('Deputy', moveTo(10, 11))).test.sides).toBe(8);
    expect(game.draw('Deputy').act('Deputy', SHOOT, [1, 1]).rolls).toEqual(['2D10 5+']);
  });

  test('friends within 6″ have +1 Guts, while the holder stands', () => {
    const game = deputyWith(TEN_EFFECTS.inspiring);
    const guts = () => ['Deputy', 'Cowboy', 'Drifter', 'Bandit'].map((name) => dieOf(game, name, 'guts'));
    expect(guts()).toEqual([8, 10, 6, 6]);
    game.edit('Deputy', { status: 'dead' });
    expect(guts()).toEqual([8, 8, 6, 6]);
  });

  test('with no map, the players are asked who is near', () => {
    const game = deputyWith(TEN_EFFECTS.inspiring, { mapped: false });
    const rolled = (answer) => game.act('Cowboy', tested('guts'), [1], { answers: [answer] }).rolls;
    expect([rolled('yes'), rolled('no')]).toEqual([['1D10 5+'], ['1D8 5+']]);
  });

  test('one more die with a sixgun, and with no other gun', () => {
    const game = deputyWith(TEN_EFFECTS.fanning).draw('Deputy');
    expect(workingOf(shot(game).test)).toBe('D8, Knack +1 die');
    expect(shot(game).odds.hit).toBe(7 / 8);
    expect(game.act('Deputy', SHOOT, [1, 1, 1]).rolls).toEqual(['3D8 5+']);
    game.edit('Deputy', { weapons: [{ name: 'Carbine', shotsLeft: 1, jammed: false }] });
    expect(shot(game).test.count).toBe(1);
  });

  test('a card gives friends within 4″ +1 Guts until the turn ends, for all to see', () => {
    const game = play(
      street({ cards: { Stand: TEN_EFFECTS.standTogether } }).draw('Deputy'),
      'stand#1',
      'Deputy',
    );
    const guts = (battle) => battle.figures.map((figure) => statTest(battle, figure, 'guts').sides);
    game.act('Cowboy', tested('guts'), [1]).draw('Bandit');
    expect(guts(game.battle)).toEqual([10, 10, 6, 6, 8]);
    expect(guts(skedaddle.view(game.battle, WATCHER))).toEqual([10, 10, 6, 6, 8]);
    expect(guts(game.play({ type: 'end-turn' }).battle)).toEqual([8, 8, 6, 6, 8]);
  });

  test('a killing wound is ignored on a 5 or more, once a battle', () => {
    const wounded = () => banditWith(TEN_EFFECTS.hardToKill).edit('Bandit', { wounds: 1 }).draw('Deputy');
    const game = wounded();
    // Of two dice, one wounds 3/8 of the time and both 1/16. Ignoring one of two wounds saves nobody.
    expect(shot(game).odds.kill).toBeCloseTo((3 / 8) * (2 / 3) + 1 / 16);
    expect(game.act('Deputy', SHOOT, [5, 1, 1, 5]).figure('Bandit')).toMatchObject({
      status: 'standing',
      wounds: 1,
    });
    expect(shot(game.draw('Deputy')).odds.kill).toBe(7 / 16);
    expect(game.act('Deputy', SHOOT, [5, 1, 1]).figure('Bandit').status).toBe('dead');
    expect(wounded().act('Deputy', SHOOT, [5, 1, 1, 4]).figure('Bandit').status).toBe('dead');
  });

  test('a gun jams when all its dice show 1, and not for its holder’s other rolls', () => {
    const game = street({ weapons: { Sixgun: TEN_EFFECTS.rusty } }).draw('Deputy');
    const isJammed = () => game.figure('Deputy').weapons[0].jammed;
    game.act('Deputy', tested('guts'), [1]).act('Deputy', SHOOT, [1, 2]);
    expect(isJammed()).toBe(false);
    game.draw('Deputy').act('Deputy', SHOOT, [1, 1]);
    expect(isJammed()).toBe(true);
  });
});

describe('others of their sort', () => {
  test('a trait’s level multiplies its Move', () => {
    const fleet = effect({ when: 'always', do: [{ kind: 'extra-move', inches: 1.5 }] });
    const game = street({ traits: { Fleet: fleet } }, { deputy: ['Fleet 2'] }).draw('Deputy');
    expect(moveInchesOf(game.battle, game.figure('Deputy'))).toBe(9);
    expect(game.act('Deputy', moveTo(10, 1)).battle.activation.actionsLeft).toBe(1);
  });

  test('an injury has effects too', () => {
    const game = street({});
    const effects = [effect({ when: 'activation-starts', do: [{ kind: 'shock' }] })];
    game.battle.figures[0].injuries = [{ name: 'Nerves', stat: 'guts', amount: -1, effects }];
    expect(game.draw('Deputy').figure('Deputy').shocked).toBe(true);
    expect(dieOf(game, 'Deputy', 'guts')).toBe(6);
  });

  test('whoever shoots at the holder is at −1, in the working and in the roll', () => {
    const slippery = effect({
      when: 'shoots',
      whose: 'enemy',
      if: [{ kind: 'has-trait', of: 'other', name: 'Knack' }],
      who: { kind: 'subject' },
      do: [plus('marksmanship', -1)],
    });
    const game = banditWith(slippery).draw('Deputy');
    expect(workingOf(shot(game).test)).toBe('D8, Knack −1');
    expect(game.act('Deputy', SHOOT, [1, 1]).rolls).toEqual(['2D6 5+']);
    expect(dieOf(game, 'Deputy', 'marksmanship')).toBe(8);
  });

  test('a gun’s victims dodge at −1', () => {
    const heavy = effect({
      when: 'is-hit',
      whose: 'enemy',
      who: { kind: 'subject' },
      do: [plus('agility', -1)],
    });
    const game = street({ weapons: { Sixgun: heavy } }).draw('Deputy');
    expect(shot(game).odds.kill).toBeCloseTo((1 / 4) * (2 / 3) ** 2);
    expect(game.act('Deputy', SHOOT, [5, 1, 5]).rolls).toEqual(['2D8 5+', '1D6 5+']);
  });

  test('a thrown weapon’s effects bear on the throw and on those it catches', () => {
    const Dynamite = [
      effect({ when: 'always', if: [{ kind: 'weapon', name: 'Dynamite' }], do: [plus('any')] }),
      effect({ when: 'is-hit', whose: 'enemy', who: { kind: 'subject' }, do: [plus('agility', -1)] }),
    ];
    const game = scene(
      { Prospector: [10, 10] },
      { Bandit: [17, 10] },
      { rules: rulesWith({ weapons: { Dynamite } }) },
    );
    game.draw('Prospector').act('Prospector', { type: 'throw', slot: 1, at: point([17, 10]) }, [5, 5]);
    expect(game.rolls).toEqual(['1D8 5+', '1D6 5+']);
  });

  test('a bonus after moving counts in a charge’s odds as it does in its roll', () => {
    const rush = effect({
      when: 'always',
      if: [{ kind: 'is', of: 'holder', state: 'moved' }],
      do: [plus('scrap')],
    });
    const game = deputyWith(rush).draw('Deputy');
    const plan = planFight(game.battle, game.figure('Deputy'), { targetId: game.id('Bandit') });
    expect(plan.attacker.test.sides).toBe(10);
    expect(game.act('Deputy', { type: 'charge', target: 'Bandit' }, [1, 1]).rolls).toEqual([
      '1D10 5+',
      '1D8 5+',
    ]);
  });

  test('a free shot at an enemy who ends a move in sight comes once a turn', () => {
    const watch = effect({
      when: 'move-ends',
      whose: 'enemy',
      do: [{ kind: 'shoot-at', at: 'subject' }],
      limit: 'once-a-turn',
    });
    const game = deputyWith(watch).draw('Bandit');
    expect(game.act('Bandit', moveTo(16, 10), [1, 1]).rolls).toEqual(['2D8 5+']);
    expect(game.act('Bandit', moveTo(15, 10)).rolls).toEqual([]);
    game.play({ type: 'end-turn' }).draw('Bandit').act('Bandit', moveTo(16, 10), [1, 1]);
    expect(game.figure('Deputy').weapons[0].shotsLeft).toBe(4);
  });

  test('a dying character has a last shot', () => {
    const game = banditWith(effect({ when: 'would-be-killed', do: [{ kind: 'shoot-at', at: 'other' }] }));
    game.draw('Deputy').act('Deputy', SHOOT, [5, 5, 1, 1, 5, 5, 1, 1]);
    expect(['Deputy', 'Bandit'].map((name) => game.figure(name).status)).toEqual(['dead', 'dead']);
  });

  test.each([
    ['next-test', [10, 8, 8, 8]],
    ['activation-ends', [10, 10, 8, 8]],
    ['turn-ends', [10, 10, 10, 8]],
    ['battle-ends', [10, 10, 10, 10]],
  ] as const)('a bonus lasts until %s', (until, dice) => {
    const pep = effect({ when: 'played', who: { kind: 'chosen', side: 'friend' }, do: [plus('any')], until });
    const game = play(street({ cards: { Pep: pep } }).draw('Deputy'), 'pep#1', 'Deputy');
    const then = [
      () => game,
      () => game.act('Deputy', tested('scrap'), [1]),
      () => game.draw('Bandit'),
      () => game.play({ type: 'end-turn' }),
    ];
    expect(then.map((next) => dieOf(next(), 'Deputy', 'guts'))).toEqual(dice);
  });

  test('a card whose conditions are not met is refused', () => {
    const late = effect({
      when: 'played',
      if: [{ kind: 'turn', is: 'at-least', turn: 2 }],
      who: { kind: 'chosen', side: 'friend' },
      do: [{ kind: 'hide' }],
    });
    const game = street({ cards: { Dusk: late } }).draw('Deputy');
    expect(() => play(game, 'dusk#1', 'Deputy')).toThrow('The conditions of Dusk are not met.');
    expect(play(game.play({ type: 'end-turn' }), 'dusk#2', 'Deputy').figure('Deputy').hidden).toBe(true);
  });
});

test('every moment is announced, in order', () => {
  const teller = (when) =>
    effect({ when, whose: 'anyone', who: { kind: 'own-side' }, do: [{ kind: 'tell', text: when }] });
  const traits = { One: MOMENTS.slice(0, 7).map(teller), Two: MOMENTS.slice(7).map(teller) };
  const game = street({ traits }, { deputy: ['One', 'Two'] });
  const heard = () => game.log.filter((text) => MOMENTS.includes(text)).join(' ');
  game.draw('Deputy');
  expect(heard()).toBe('turn-starts activation-starts');
  game.act('Deputy', SHOOT, [5, 1, 1, 1]);
  expect(heard()).toBe('shoots has-rolled is-hit has-rolled is-wounded has-rolled is-shocked action-ends');
  game.draw('Deputy');
  expect(heard()).toBe('activation-ends activation-starts');
  game.act('Deputy', { type: 'charge', target: 'Bandit' }, [8, 1, 1]);
  expect(heard()).toBe(
    'move-ends fights fights has-rolled has-rolled is-hit has-rolled is-wounded would-be-killed is-killed action-ends',
  );
  game.play({ type: 'end-turn' }, [], { rollTheRest: true });
  expect(heard()).toMatch(/^activation-ends turn-ends turn-starts/);
});

test('two effects that set each other off are stopped with a message', () => {
  const spite = effect({ when: 'is-hit', who: { kind: 'other' }, do: [{ kind: 'hit', hits: 1 }] });
  const game = street({ traits: { Spite: spite, Malice: spite } }, { deputy: ['Spite'], bandit: ['Malice'] });
  game.draw('Deputy').act('Deputy', SHOOT, [5, 1, 8, 8, 8]);
  expect(game.log.filter((text) => text.includes('chain'))).toEqual([
    'Malice and Spite would keep setting off effects, so the chain stops here.',
  ]);
});

test('a draw ends even if effects lose every card of every turn', () => {
  const skip = { kind: 'skip-card' } as const;
  const rules = rulesWith({
    traits: { Fog: effect({ when: 'turn-starts', who: { kind: 'enemy-side' }, do: [skip, skip] }) },
  });
  rules.settings.jokersPerSide.value = 0;
  const game = scene(
    { Deputy: { at: [1, 1], traits: ['Fog'] } },
    { Bandit: { at: [9, 9], traits: ['Fog'] } },
    { rules },
  );
  expect(step(skedaddle, game.battle, { type: 'draw' })).toMatchObject({
    outcome: 'done',
    state: { activation: null },
  });
});
