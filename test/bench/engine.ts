import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Run } from '../../src-core/engine/run';
import { step } from '../../src-core/engine/step';
import { games } from '../../src-core/formats/savable-games';
import { saloonGames } from '../../src-core/games/saloon/catalogue';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { Library } from '../../src-main/library/library';
import { done } from '../core/engine/done';
import { randomBattle, randomPlayer } from '../core/games/skedaddle/random-player';
import { crowdedTable } from './crowded-table';
import { stepsWithAndWithoutEffects } from './effects';
import { type Figure, median } from './figures';
import { routes } from './routes';

const APP_DICE = { rollTheRest: true };
const BACKUPS = 10;

/** The jobs take turns, so that warming up and a busy moment fall on all alike. */
async function mediansMs(rounds: number, jobs: (() => unknown)[]): Promise<number[]> {
  const samples = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      await job();
      samples[index].push(performance.now() - start);
    }
  }
  return samples.map(median);
}

async function drawing(battles): Promise<Figure[]> {
  const playing = (type) =>
    battles.map((battle) => () => (battle = done(step(skedaddle, battle, { type }, APP_DICE)).state));
  const figures: Figure[] = [];
  for (const [what, type] of [
    ['Draw a card', 'draw'],
    ['End a turn', 'end-turn'],
  ]) {
    const [baseline, ...larger] = await mediansMs(101, playing(type));
    for (const [index, value] of larger.entries()) {
      const count = battles[index + 1].figures.length;
      const name = `${what}, ${count} figures`;
      figures.push({ name, unit: 'ms', value, baseline, against: '60 figures', aim: (1.2 * count) / 60 });
    }
  }
  return figures;
}

function deleting(small, large): Figure {
  const [baseline, value] = [small, large].map((battle) => {
    const command = { type: 'edit-table', label: 'Delete', removeIds: ['piece-100'] };
    return JSON.stringify(done(step(skedaddle, battle, command)).entry).length;
  });
  const name = 'History of deleting one piece of 2,000';
  return { name, unit: 'bytes', value, baseline, against: 'one of 200', aim: 1.1 };
}

/** A game's start and the commands that it took, without those that were refused. */
function recorded(game, start, player, tries: number) {
  const [moves, entries] = [[], []];
  for (let [state, tried] = [start, 0]; tried < tries; tried++) {
    const { command, waive } = player(state);
    if (!command) break;
    const options = { waive, ...APP_DICE };
    const result = step(game, state, command, options);
    if (result.outcome !== 'done') continue;
    moves.push({ command, options });
    entries.push(result.entry);
    state = result.state;
  }
  return { start, moves, entries };
}

/** Edits of the rules and the terrain are no part of a search. */
const EDITS = ['set-switch', 'set-scenario', 'set-door', 'give-loot'];

function recordedBattle(seed: string) {
  const player = randomPlayer(seed);
  const playing = (battle) => {
    const move = player(battle);
    return EDITS.includes(move.command.type) ? playing(battle) : move;
  };
  return recorded(skedaddle, randomBattle(seed, 2, true), playing, 300);
}

async function listing(): Promise<Figure> {
  const root = mkdtempSync(join(tmpdir(), 'sidewinder-bench-'));
  let minutes = 0;
  const library = new Library(root, games, () => new Date(Date.UTC(2030, 0, 1, 0, minutes++)));
  const { start: state, entries } = recordedBattle('backups');
  const jobs = [];
  try {
    for (const cursor of [50, 5000]) {
      const ref = await library.createGame({ campaign: 'default', gameId: skedaddle.id, state });
      const { lease } = await library.openGame(ref);
      const newEntries = Array.from({ length: cursor }, (_, index) => entries[index % entries.length]);
      for (let count = 0; count < BACKUPS; count++)
        await library.saveGame({ ref, lease, delta: { state, keptEntries: 0, newEntries, cursor } });
      jobs.push(() => library.listBackups(ref));
    }
    const [baseline, value] = await mediansMs(15, jobs);
    return { name: 'List backups, 5,000 steps', unit: 'ms', value, baseline, against: '50 steps', aim: 1.5 };
  } finally {
    rmSync(root, { recursive: true });
  }
}

async function running(title: string, game, records): Promise<Figure> {
  const inRuns = () => {
    for (const { start, moves } of records) {
      const run = new Run(game, start);
      for (const { command, options } of moves) run.play(command, options);
    }
  };
  const inSteps = () => {
    for (const { start, moves } of records)
      moves.reduce((state, { command, options }) => done(step(game, state, command, options)).state, start);
  };
  const [value, baseline] = await mediansMs(7, [inRuns, inSteps]);
  return { name: `Run with no history, ${title}`, unit: 'ms', value, baseline, against: 'step', aim: 1 / 3 };
}

async function refereeing(): Promise<Figure> {
  const [value, baseline] = await mediansMs(15, stepsWithAndWithoutEffects());
  return {
    name: 'A gunfight’s steps, 30 effects in play',
    unit: 'ms',
    value,
    baseline,
    against: 'none',
    aim: 1.5,
  };
}

export async function engine(): Promise<Figure[]> {
  const battles = [1, 5, 10, 16].map((times) => crowdedTable(times).battle);
  const figures = [...(await drawing(battles)), deleting(battles[0], battles[2]), await listing()];
  figures.push(...routes());
  figures.push(await refereeing());
  const seeds = ['a', 'b', 'c', 'd', 'e'];
  figures.push(await running('Shoot N’ Skedaddle', skedaddle, seeds.map(recordedBattle)));
  for (const game of saloonGames) {
    const player = (state) => ({ command: game.computerCommand(state) });
    const records = seeds.map((seed) =>
      recorded(game, game.computerGame(seed, game.players.usual), player, 200),
    );
    figures.push(await running(game.name, game, records));
  }
  return figures;
}
