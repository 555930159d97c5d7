import { describe, expect, it } from 'vitest';
import { Match } from '../../../../../src-core/engine/match';
import { HOST_ONLY } from '../../../../../src-core/engine/seats';
import { planShot } from '../../../../../src-core/games/skedaddle/actions/shooting';
import { skedaddle } from '../../../../../src-core/games/skedaddle/game';
import { scene } from '../scene';

const STATS = { marksmanship: 8, scrap: 8, agility: 8, guts: 8 };
const SHOT = { type: 'shoot', slot: 0, target: 'Bandit' } as const;

function duel(gap = 6, options = {}) {
  const sheet = { stats: STATS, traits: [], weapons: ['Sixgun'] };
  const game = scene(
    { Deputy: { at: [10, 10], ...sheet } },
    { Bandit: { at: [10 + gap, 10], ...sheet } },
    options,
  ).draw('Deputy');
  const ruling = (name, stat, parts) =>
    ({ type: 'adjust-test', pieceId: game.id(name), stat, ...parts }) as const;
  const odds = () =>
    planShot(game.battle, game.figure('Deputy'), { slot: 0, targetId: game.id('Bandit') }).odds;
  return { game, ruling, odds };
}

describe('a test adjusted by the players', () => {
  it('is logged with its reason, and changes the odds, the dice and the working, once', () => {
    const { game, ruling, odds } = duel();
    game.play(ruling('Deputy', 'marksmanship', { modifier: -1, dice: 1, reason: 'Dust' }));
    expect(game.log).toEqual(['Deputy’s next Marksmanship test has −1 and +1 die: Dust.']);
    expect(odds().hit).toBeCloseTo(1 - (4 / 6) ** 3);
    game.act('Deputy', SHOT, [1, 2, 3]);
    expect(game.rolls).toEqual(['3D6 5+']);
    expect(game.events.find(({ type }) => type === 'rolled').working).toContain('Dust −1, Dust +1 die');
    expect(game.act('Deputy', SHOT, [1, 2], { waive: true }).rolls).toEqual(['2D8 5+']);
  });

  it('reaches the dodge and the Guts test that follow a hit', () => {
    const { game, ruling } = duel();
    game.play(ruling('Bandit', 'agility', { reroll: 'one' })).play(ruling('Bandit', 'guts', { modifier: 1 }));
    expect(game.act('Deputy', SHOT, [5, 1, 1, 1, 9]).rolls).toEqual([
      '2D8 5+',
      '1D8 5+',
      '1D8 5+',
      '1D10 5+',
    ]);
  });

  it('lapses if the shot misses', () => {
    const { game, ruling } = duel();
    game.play(ruling('Bandit', 'agility', { modifier: 2 })).act('Deputy', SHOT, [1, 1]);
    expect(game.act('Deputy', SHOT, [5, 1, 8], { waive: true }).rolls).toEqual(['2D8 5+', '1D8 5+']);
  });

  it('reaches a fight and a free test', () => {
    const { game, ruling } = duel(3);
    game.play(ruling('Bandit', 'guts', { reroll: 'all' }));
    expect(game.act('Bandit', { type: 'test', stat: 'guts', modifier: 0 }, [1, 8]).rolls).toHaveLength(2);
    game.play(ruling('Bandit', 'scrap', { dice: 2 }));
    game.act('Deputy', { type: 'charge', target: 'Bandit' }, [1, 1, 1, 1]);
    expect(game.rolls).toEqual(['1D8 5+', '3D8 5+']);
  });

  it('reaches a rattlesnake’s strike and a horse’s dodge', () => {
    const { game, ruling } = duel(6, { horses: [[30, 30]], snakes: [[10, 11.5]] });
    const [snakeId, horseId] = [game.battle.snakes[0].id, game.battle.horses[0].id];
    game
      .seat('Deputy')
      .play(ruling(snakeId, 'scrap', { dice: 1 }))
      .play(ruling(horseId, 'agility', { dice: 1 }));
    game.play({ type: 'snake-strike', snakeId, figureId: game.id('Deputy') }, [5, 1, 5, 1], { waive: true });
    expect(game.rolls.map((roll) => roll[0])).toEqual(['2', '2']);
    expect(game.refusal(ruling(horseId, 'guts', { dice: 1 }))).toBe('That animal takes no such test.');
  });

  it('is the host’s, and must change something within the limits', () => {
    const { game, ruling } = duel();
    expect(skedaddle.whyNotSeat(game.battle, 'side-1', ruling('Deputy', 'guts', { dice: 1 }))).toBe(
      HOST_ONLY,
    );
    expect(game.refusal(ruling('Deputy', 'guts', {}))).toBe('Give a plus or minus, extra dice or a reroll.');
    expect(game.refusal(ruling('Deputy', 'guts', { dice: 11 }))).toContain('up to 10');
    expect(game.refusal(ruling('Deputy', 'guts', { modifier: 0.5 }))).toContain('whole number');
  });

  it('amends a roll that waits for real dice, keeps the rolls before it, and is undone first', () => {
    const { game, ruling } = duel(6, { dice: 'real' });
    const match = new Match(skedaddle, game.timeline);
    match.run(game.commandFor('Deputy', SHOT));
    match.supplyFaces([5, 6, 2]);
    match.run(ruling('Bandit', 'agility', { modifier: 1 }), { amendsRoll: true });
    expect(match.pendingRoll).toMatchObject({ request: { sides: 10, count: 2 }, given: [5, 6], faces: [] });

    match.run(ruling('Deputy', 'marksmanship', { modifier: 1 }), { amendsRoll: true });
    expect(match.refusal?.reason).toContain('Allowing this cancels it.');
    match.dismissRefusal();

    match.undo();
    expect(match.pendingRoll).toMatchObject({ request: { sides: 8 }, given: [5, 6, 2] });
    expect(match.state).toEqual(game.battle);
  });
});
