import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { readRoster, rosterSource } from '../../src-core/formats/roster/read-roster';
import { type MatchUp, setUpGame } from '../../src-core/games/skedaddle/computer/match-up';
import { type Skill, SKILLS } from '../../src-core/games/skedaddle/computer/plan';
import { stallTurns } from '../../src-core/games/skedaddle/computer/play-battle';
import { loadHouseRules } from '../../src-core/games/skedaddle/rules/house-rules';
import { loadReadyTown } from '../../src-core/games/skedaddle/rules/ready-town';
import { type Scenario, shippedScenarios } from '../../src-core/games/skedaddle/scenario/definition';
import type { RuleSet } from '../../src-core/games/skedaddle/state/rule-set';
import { hasAttackers } from '../../src-core/games/skedaddle/state/scenario-state';
import type { SideSetup } from '../../src-core/games/skedaddle/turn/setup';
import { quoted } from '../../src-core/reading/cells';
import { limits } from '../../src-core/reading/limits';
import { printable } from '../../src-core/reading/parse-file';
import { listed } from '../../src-core/words';
import { playOnThreads } from './battle-threads';
import { readInput } from './read-input';
import { progressLine, shareText, type SimulateOptions } from './simulation';

const SIDES = 2;

function readSkills(text = 'gunhand'): Skill[] {
  const skills = text.split(',').map((typed) => {
    const skill = SKILLS.find((known) => known === typed.trim());
    if (!skill) throw new Error(`${quoted(typed)} is not a skill. The skills are ${listed(SKILLS)}.`);
    return skill;
  });
  if (skills.length > SIDES)
    throw new Error('Give --skill one skill for both sides, or one for each of the two.');
  return skills.length === SIDES ? skills : [...skills, ...skills];
}

function findScenario(id: string): Scenario {
  const scenario = shippedScenarios().find((shipped) => shipped.id === id);
  if (scenario) return scenario;
  const ids = listed(shippedScenarios().map((shipped) => shipped.id));
  throw new Error(`${quoted(id)} is not a scenario. The scenarios are ${ids}.`);
}

async function readSide(path: string, rules: RuleSet): Promise<SideSetup> {
  const file = basename(path);
  const source = await rosterSource(file, await readInput(path, limits.spreadsheetBytes));
  const { name, allegiance, members, remarks } = readRoster(file, source, rules);
  for (const remark of remarks) console.error(`note: ${printable(remark)}`);
  return { name, allegiance, posse: members };
}

async function readMatchUp({
  roster: paths,
  players = SIDES,
  ...options
}: SimulateOptions): Promise<MatchUp> {
  if (players !== SIDES) throw new Error('A simulated battle takes only 2 players, one for each side.');
  if (paths && paths.length !== SIDES)
    throw new Error('Give --roster twice, once for each side, or not at all.');
  const skills = readSkills(options.skill);
  const scenario = options.scenario === undefined ? null : findScenario(options.scenario);
  const rules = loadHouseRules();
  const posses: SideSetup[] = [];
  for (const path of paths ?? []) posses.push(await readSide(path, rules));
  const sides = paths ? posses : { drawn: rules.settings.usualPosseSize.value };
  return { rules, layout: loadReadyTown(), scenario, sides, skills };
}

export async function simulateBattles(options: SimulateOptions, script: string): Promise<void> {
  const { games, seed, json, jobs = availableParallelism() } = options;
  const matchUp = await readMatchUp(options);
  const { scenario, skills } = matchUp;
  // Posses that cannot be set out are refused here, before any thread starts.
  const names = setUpGame(matchUp, seed, 0).sides.map(({ name }) => printable(name));
  const tally = await playOnThreads({ matchUp, seed }, { games, jobs, script }, progressLine(games));
  const { wins, draws, stalls } = tally;
  const turnLimit = stallTurns(scenario?.turnLimit);
  const attackerWins = scenario && hasAttackers(scenario) ? tally.attackerWins : null;
  if (json) {
    const counts = { game: 'skedaddle', seed, players: SIDES, games, wins, draws, losses: 0 };
    const more = { stalls, turnLimit, skills, scenario: scenario?.id ?? null, attackerWins };
    return console.log(JSON.stringify({ ...counts, ...more }, null, 2));
  }
  console.log(`games: ${games}\nwins:`);
  wins.forEach((count, side) => console.log(`  ${names[side]}, ${skills[side]}: ${shareText(count, games)}`));
  console.log(`draws: ${shareText(draws, games)}`);
  console.log(`  stalled at the limit of ${turnLimit} turns: ${shareText(stalls, games)}`);
  if (attackerWins !== null) console.log(`won by the attackers: ${shareText(attackerWins, games)}`);
}
