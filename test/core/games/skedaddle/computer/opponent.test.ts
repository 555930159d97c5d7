import { describe, expect, it } from 'vitest';
import { beginTimeline } from '../../../../../src-core/engine/history';
import { Match } from '../../../../../src-core/engine/match';
import { Opponent } from '../../../../../src-core/games/skedaddle/computer/opponent';
import { Following } from '../../../../../src-core/games/skedaddle/following';
import { skedaddle } from '../../../../../src-core/games/skedaddle/game';
import { Hall } from '../../../phones/hall';
import { ANSWER_CARDS, holding, rulesWithCards } from '../answer-cards';
import { scene, type Scene, type SceneOptions } from '../scene';

const standoff = (options: SceneOptions = {}) =>
  scene({ Deputy: [10, 10] }, { Bandit: [22, 10] }, { dice: 'real', ...options }).play({
    type: 'set-computer',
    seatId: 'side-2',
    skill: 'gunhand',
  });
const paced = (game: Scene) => game.play({ type: 'set-computer-pace', pace: 'fast' });

/** The test does the thinking: `think` gives the oldest job its result. */
function seated(game: Scene, timeline = beginTimeline(game.battle)) {
  const match = new Match(skedaddle, timeline);
  const [jobs, failures] = [[], []];
  const job = (position, question) =>
    new Promise((resolve, reject) => jobs.push({ position, question, resolve, reject }));
  const run = (command, options?) => void match.run(command, options);
  const opponent = new Opponent({
    match,
    run,
    thinker: { decide: job, answer: job },
    onchange: () => {},
    onfailure: (error) => failures.push(error),
  });
  const after = (change: () => unknown) => (change(), opponent.catchUp(), opponent.catchUp());
  const think = async (result) => {
    await Promise.resolve(
      jobs.shift().resolve(typeof result === 'string' || result?.question ? result : { decision: result }),
    );
    opponent.catchUp();
  };
  const move = game.commandFor('Bandit', { type: 'move', waypoints: [{ x: 17, y: 10 }] });
  const shot = game.commandFor('Bandit', { type: 'shoot', slot: 0, target: 'Deputy' });
  const plan = { commands: [move, shot], reason: { kind: 'hold' } };
  opponent.catchUp();
  const banditX = () => match.state.figures[1].position.x;
  return { match, opponent, jobs, failures, run, after, think, move, shot, plan, banditX };
}

describe('at a real table', () => {
  it('thinks from its own view, waits, and on one acceptance moves and asks for its dice', async () => {
    const game = holding(standoff({ rules: rulesWithCards(...ANSWER_CARDS) }), ['Bible#1']).draw('Bandit');
    const { view, seed } = seated(game).jobs[0].position;
    expect([view.sides[0].specials.hand, view.chance.seed, seed]).toEqual([['face-down'], '', 'A scene']);

    const { match, opponent, after, think, plan, banditX } = seated(standoff().draw('Bandit'));
    await think(plan);
    expect([opponent.due, banditX()]).toEqual([null, 22]);
    after(() => opponent.accept());
    expect([banditX(), match.pendingRoll.request.sides]).toEqual([17, 8]);
  });

  it('goes on to the shot when the camera sees the move, and thinks again if it went elsewhere', async () => {
    for (const [y, goesOn] of [
      [10.6, true],
      [13, false],
    ] as const) {
      const game = standoff().draw('Bandit');
      const { match, run, after, think, plan, jobs } = seated(game);
      await think(plan);
      const moved = [{ id: game.id('Bandit'), to: { x: 17.3, y } }];
      after(() => new Following({ match, run }).see({ moved, gone: [], laidDown: [], doubts: [] }));
      expect([match.pendingRoll !== null, jobs.length]).toEqual([goesOn, goesOn ? 0 : 1]);
    }
  });

  it('offers the rest of its plan after the token is dragged there', async () => {
    const { match, opponent, run, after, think, plan, move, shot } = seated(standoff().draw('Bandit'));
    await think(plan);
    after(() => run(move));
    expect([opponent.advice.decision.commands, match.pending]).toEqual([[shot], null]);
  });

  it('drops a decision that the player has overtaken', async () => {
    const game = standoff().draw('Bandit');
    const { opponent, run, after, think, plan, jobs } = seated(game);
    after(() => run(game.commandFor('Bandit', { type: 'move', waypoints: [{ x: 26, y: 10 }] })));
    await think(plan);
    expect([opponent.advice.decision, jobs.length]).toEqual([undefined, 1]);
  });

  it('reports a failure, and leaves the figure to the players', async () => {
    const { opponent, jobs, failures } = seated(standoff().draw('Bandit'));
    await Promise.resolve(jobs[0].reject('lost'));
    expect([opponent.advice, failures]).toEqual([null, ['lost']]);
  });
});

describe('by itself', () => {
  it('is held by Undo, also over a restart, until somebody plays on', async () => {
    const game = paced(standoff()).draw('Bandit');
    const { match, opponent, after, think, plan, banditX } = seated(game);
    await think(plan);
    expect(opponent.due).toBe('play');
    after(() => opponent.accept());
    expect([banditX(), match.pending, opponent.due]).toEqual([17, null, 'play']);
    after(() => match.undo());
    await think(plan);
    expect([banditX(), opponent.due]).toEqual([22, null]);
    expect(seated(game, match.timeline).opponent.isStopped).toBe(true);
    after(() => opponent.accept());
    expect(opponent.due).toBe('play');
    opponent.setPaused(true);
    expect(opponent.due).toBeNull();
  });

  it('draws after its own card, but not after a person’s, nor from a real deck', async () => {
    const dueAfter = async (name: string, options: SceneOptions = {}) => {
      const { opponent, think, jobs } = seated(
        paced(standoff(options)).draw(name).play({ type: 'end-activation' }),
      );
      if (jobs.length > 0) await think(null);
      return opponent.due;
    };
    expect(await dueAfter('Bandit')).toBe('draw');
    expect(await dueAfter('Deputy')).toBeNull();
    expect(await dueAfter('Bandit', { realDeck: true })).toBeNull();
  });

  it('does not try a refused command again', async () => {
    const game = paced(standoff()).draw('Bandit');
    const { opponent, after, think, plan } = seated(game);
    await think({ ...plan, commands: [game.commandFor('Bandit', { type: 'recover' })] });
    after(() => opponent.accept());
    expect(opponent.due).toBeNull();
  });
});

it('answers for its hand, and Undo goes back past its answers', async () => {
  const game = holding(standoff({ rules: rulesWithCards(...ANSWER_CARDS) }), ['Bible#1'])
    .play({ type: 'set-computer', seatId: 'side-2', skill: null })
    .play({ type: 'set-computer', seatId: 'side-1', skill: 'legend' })
    .draw('Bandit');
  const { match, run, after, think, shot, jobs } = seated(game);
  after(() => run(shot));
  expect(jobs.map(({ position }) => position.seatId)).toEqual(['side-1']);
  await think('pass');
  expect(match.pendingRoll).not.toBeNull();
  after(() => match.undo());
  expect([match.pending, jobs]).toEqual([null, []]);
});

it('gives a person a hint, which never plays by itself', async () => {
  const game = paced(standoff()).play({ type: 'set-computer', seatId: 'side-2', skill: null }).draw('Bandit');
  const { opponent, after, think, plan, jobs, banditX } = seated(game);
  expect(jobs).toEqual([]);
  opponent.hint(game.figure('Bandit'));
  await think(plan);
  expect(opponent.due).toBeNull();
  after(() => opponent.accept());
  expect(banditX()).toBe(17);
});

it('keeps its seat from the phones', () => {
  const hall = new Hall(standoff().battle);
  expect(hall.room.seats.map(({ id }) => id)).toEqual(['side-1']);
  expect(hall.seat('side-2').client.seatId).toBeNull();
});

it('passes on what the players say of a table with no map, which they can take back', async () => {
  const { opponent, think, jobs } = seated(paced(standoff({ mapped: false })).draw('Bandit'));
  await think({ question: { key: 'sight', text: 'Who is in sight?', options: [], isMany: true } });
  expect(opponent.due).toBeNull();
  const said = { key: 'sight', optionIds: [] };
  opponent.tell(said);
  opponent.tell(said);
  opponent.takeBackAnswer();
  expect(jobs.map(({ position }) => position.answers)).toEqual([[said], []]);
});
