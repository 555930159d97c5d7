import { describe, expect, it } from 'vitest';
import { campaignGame } from '../../../src-core/campaign/game';
import { advance, beginTimeline, redo, seek, undo } from '../../../src-core/engine/history';
import { Run } from '../../../src-core/engine/run';
import { step } from '../../../src-core/engine/step';
import { saloonGames } from '../../../src-core/games/saloon/catalogue';
import { skedaddle } from '../../../src-core/games/skedaddle/game';
import { footprintsOf } from '../../../src-core/table/footprints';
import { bankRaid, Saga } from '../campaign/saga';
import { randomBattleWithEffects } from '../games/skedaddle/random-effects';
import { randomBattle, randomPlayer } from '../games/skedaddle/random-player';
import { toy, toyGame } from './toy-game';

/** Notes the path of each object that could be changed in place, and answers with those met before. */
function metTwice(value, seen: Map<object, string>, path = ''): string[] {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return [];
  if (seen.has(value)) return [`${seen.get(value)} is also ${path}`];
  seen.set(value, path);
  return Object.entries(value).flatMap(([key, part]) => metTwice(part, seen, `${path}/${key}`));
}

const chooser = ({ options }) => options.at(-1).id;

/** The runs play first, since a step would freeze any data that a rule wrongly shares with the state. */
function expectSameAsStep(game, start, player, mostSteps: number): void {
  const text = JSON.stringify(start);
  const [run, twin] = [new Run(game, start, chooser), new Run(game, start, chooser)];
  const played = [];
  for (let count = 0; count < mostSteps; count++) {
    const { command, waive } = player(run.state);
    if (!command) break;
    const kept = structuredClone(command);
    const result = run.play(command, { waive });
    twin.play(kept, { waive });
    expect(metTwice([run.state, twin.state], new Map()), JSON.stringify(kept).slice(0, 200)).toEqual([]);
    played.push({ command: kept, waive, result, state: run.snapshot() });
  }
  expect(JSON.stringify(start)).toBe(text);
  expect(played.some(({ result }) => result.outcome === 'done')).toBe(true);

  const bare = (state) => (game === campaignGame ? state : { ...state, rules: state.rules?.settings });
  let timeline = beginTimeline(start);
  for (const { command, waive, result, state } of played) {
    const stepped = step(game, timeline.state, command, { waive, rollTheRest: true, chooser });
    expect(result).toEqual(stepped.outcome === 'done' ? { outcome: 'done' } : stepped);
    if (stepped.outcome === 'done')
      timeline = advance(timeline, stepped.state, JSON.parse(JSON.stringify(stepped.entry)));
    expect(JSON.stringify(bare(state))).toBe(JSON.stringify(bare(timeline.state)));
  }
  expect(seek(timeline, 0).state).toEqual(start);
  expect(redo(undo(timeline)).state).toEqual(timeline.state);
  expect(seek(seek(timeline, 0), timeline.cursor).state).toEqual(run.state);
}

describe('a run passes through the same states as steps', () => {
  it.each([0, 1, 2, 3, 4, 5, 6, 7])('in random battle %i, refusals and all', (index) => {
    const seed = `run ${index}`;
    expectSameAsStep(skedaddle, randomBattle(seed, 2 + (index % 3), index % 4 > 0), randomPlayer(seed), 200);
  });

  it.each([0, 1, 2, 3, 4, 5])('in random battle %i with effects', (index) => {
    const seed = `effects ${index}`;
    expectSameAsStep(
      skedaddle,
      randomBattleWithEffects(seed, 2 + (index % 2), index % 3 > 0),
      randomPlayer(seed),
      150,
    );
  });

  it.each(saloonGames)('in $name', (game) => {
    for (const players of [game.players.least, game.players.usual, game.players.most]) {
      const player = (state) => ({ command: game.computerCommand(state) });
      expectSameAsStep(game, game.computerGame(`run ${players}`, players), player, 150);
    }
  });

  it('in a campaign', () => {
    const give = (order) => ({ area: 'chronicle', type: 'aftermath', battleId: 'raid', order });
    const commands = [
      { area: 'chronicle', type: 'begin-aftermath', battleId: 'raid', battle: bankRaid() },
      give({ type: 'keep-as-warband', sideId: 'side-1' }),
      give({ type: 'keep-as-warband', sideId: 'side-2' }),
      { area: 'campaign', type: 'rename', name: '' },
      give({ type: 'roll-fates' }),
      give({ type: 'roll-loot' }),
      { area: 'campaign', type: 'rename', name: 'Wet Fork' },
    ];
    expectSameAsStep(campaignGame, new Saga().campaign, () => ({ command: commands.shift() }), 20);
  });
});

describe('a run', () => {
  const failingLate = (fail) => ({
    ...toyGame,
    apply(state, command, referee) {
      toyGame.apply(state, command, referee);
      if (state.score > 6) fail(referee);
    },
  });

  it('keeps nothing of a command that is refused half-way', () => {
    const run = new Run(
      failingLate((referee) => referee.refuse('Too many.')),
      toy(),
    );
    run.play({ type: 'add', points: 4 });
    expect(run.play({ type: 'throw' })).toEqual({ outcome: 'refused', reason: 'Too many.', waivable: false });
    expect(run.state).toEqual(toy(4));
  });

  it('throws a rule’s fault, and keeps nothing of that command', () => {
    const run = new Run(
      failingLate(() => JSON.parse('{')),
      toy(4),
    );
    expect(() => run.play({ type: 'add', points: 3 })).toThrow(SyntaxError);
    expect(run.state).toEqual(toy(4));
  });

  it('sees a door open, though the shut one was cached', () => {
    const run = new Run(skedaddle, randomBattle('door', 2, true));
    const { id, openings } = run.state.table.terrain.find((piece) => piece.openings.length > 0);
    const isOpen = () =>
      footprintsOf(run.state.table)
        .flatMap(({ spans }) => spans)
        .filter(({ opening }) => opening?.open).length;
    const [before, wasOpen] = [isOpen(), openings[0].open];
    run.play({ type: 'set-door', pieceId: id, index: 0, open: !wasOpen });
    expect(isOpen()).toBe(before + (wasOpen ? -1 : 1));
  });
});
