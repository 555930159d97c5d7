import { freshChance } from '../../../engine/chance';
import { Refusal } from '../../../engine/game';
import { Run } from '../../../engine/run';
import type { BattleCommand } from '../commands';
import { skedaddle } from '../game';
import { drawPosse } from '../posse/recruiting';
import type { Layout } from '../rules/ready-town';
import type { Scenario } from '../scenario/definition';
import type { Battle, Edge } from '../state/battle-state';
import type { RuleSet } from '../state/rule-set';
import type { Deployment } from '../turn/deployment';
import { createBattle, type SideSetup } from '../turn/setup';
import type { BattleRecord } from './battle-record';
import type { decide } from './decide';
import { sharedTerrain } from './known-ground';
import type { Skill } from './plan';
import { playBattle } from './play-battle';
import { addRecord, type BattleTally, emptyTally } from './tally';

/** Plain data, so that a worker can be sent it. Keep one object for many games, as caches are keyed on its parts. */
export interface MatchUp {
  rules: RuleSet;
  /** A scenario with a table of its own replaces it. */
  layout: Layout;
  scenario: Scenario | null;
  /** Or two sides with the same posse of that size, drawn afresh for each round of places and roles. A scenario's own force takes the place of one. */
  sides: SideSetup[] | { drawn: number };
  /** By side. */
  skills: Skill[];
  /** The place of the side that attacks. Left out, they take turns. */
  attacker?: number;
  /** Each side keeps its own edge. Otherwise they move round from game to game. */
  keepsEdges?: boolean;
  /** With no scenario. It names a side by its id, and so goes with `keepsEdges`. */
  deployment?: Deployment;
  /** In a scenario's raid. Left out, it is picked in each game. */
  raidersEdge?: Edge;
  handsPerPlayer?: boolean;
}

function sideCount({ sides }: MatchUp): number {
  return 'drawn' in sides ? 2 : sides.length;
}

/** Lawmen and Outlaws take turns, unless the scenario counts Lawmen. */
function mirroredSides({ rules, scenario }: MatchUp, size: number, seed: string, round: number): SideSetup[] {
  const needsLawmen = scenario?.objectives.some(
    (objective) => 'who' in objective && objective.who === 'lawmen',
  );
  const allegiance = needsLawmen || round % 2 === 0 ? 'lawman' : 'outlaw';
  const posse = drawPosse(rules, freshChance(`${seed}:posse:${round}`), allegiance, size);
  return ['Side 1', 'Side 2'].map((name) => ({ name, allegiance, posse }));
}

function withForces(sides: SideSetup[], { scenario }: MatchUp, attacker: number): SideSetup[] {
  return sides.map((side, place) => {
    const force = scenario?.forces?.[place === attacker ? 'attackers' : 'defenders'];
    return force ? { name: force.name, allegiance: force.allegiance, posse: force.characters } : side;
  });
}

function openingOf(
  { scenario, deployment, raidersEdge }: MatchUp,
  attackerSideId: string,
): BattleCommand | null {
  if (scenario) return { type: 'set-scenario', scenario, attackerSideId, raidersEdge };
  return deployment && deployment.kind !== 'edges' ? { type: 'deploy', deployment } : null;
}

function opened(battle: Battle, opening: BattleCommand): Battle {
  const run = new Run(skedaddle, battle);
  const result = run.play(opening);
  if (result.outcome === 'refused') throw new Refusal(result.reason);
  const { state } = run;
  return { ...state, table: { ...state.table, terrain: sharedTerrain(state.table.terrain) } };
}

export interface GameSetUp {
  start: Battle;
  /** In the match-up's order. */
  sides: SideSetup[];
  /** For each side of the battle, its place in the match-up. */
  order: number[];
}

/** Games count from 0. In each round, every side attacks once from every edge, so no place in the list has an advantage. */
export function setUpGame(matchUp: MatchUp, seed: string, game: number): GameSetUp {
  const { rules, layout, handsPerPlayer } = matchUp;
  const count = sideCount(matchUp);
  const round = Math.floor(game / count ** 2);
  const attacker = matchUp.attacker ?? (Math.floor(game / count) + 1) % count;
  const sides =
    'drawn' in matchUp.sides
      ? withForces(mirroredSides(matchUp, matchUp.sides.drawn, seed, round), matchUp, attacker)
      : matchUp.sides;
  const order = sides.map((_, place) => (place + (matchUp.keepsEdges ? 0 : game)) % count);
  const battle = createBattle(rules, {
    title: 'Computer play',
    seed: `${seed}:${game}`,
    layout,
    handsPerPlayer,
    sides: order.flatMap((side) => sides[side] ?? []),
  });
  const opening = openingOf(matchUp, battle.sides[order.indexOf(attacker)]?.id ?? '');
  return { start: opening ? opened(battle, opening) : battle, sides, order };
}

/** A pure function of its arguments, so any split of the games among workers gives the same counts. Sides are in the match-up's order. */
export function playGame(
  matchUp: MatchUp,
  seed: string,
  game: number,
  thinker?: typeof decide,
): BattleRecord {
  const { start, sides, order } = setUpGame(matchUp, seed, game);
  const skills = order.map((side) => matchUp.skills[side] ?? 'gunhand');
  const record = playBattle(start, skills, `${seed}:${game}:computer`, thinker);
  const sideAt = (place: number): number => order[place] ?? place;
  return {
    ...record,
    winners: record.winners.map(sideAt),
    attacker: record.attacker === null ? null : sideAt(record.attacker),
    points: sides.map((_, side) => record.points[order.indexOf(side)] ?? []),
    // A battle numbers its namesakes, in an order that changes with the edges.
    fates: record.fates.map((fate) => {
      const side = sideAt(fate.side);
      return { ...fate, side, name: sides[side]?.posse[fate.place]?.name ?? fate.name };
    }),
  };
}

export function emptyTallyOf(matchUp: MatchUp): BattleTally {
  return emptyTally(sideCount(matchUp), matchUp.scenario?.table ?? matchUp.layout);
}

/** Plays `count` games, from number `first`. */
export function playGames(matchUp: MatchUp, seed: string, first: number, count: number): BattleTally {
  const tally = emptyTallyOf(matchUp);
  for (let game = first; game < first + count; game++) addRecord(tally, playGame(matchUp, seed, game));
  return tally;
}
