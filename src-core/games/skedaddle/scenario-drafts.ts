import { step } from '../../engine/step';
import type { Point } from '../../geometry/point';
import type { Battle } from './state/battle-state';
import type { Table } from '../../table/table';
import { skedaddle } from './game';
import { keptOnTable } from './state/pieces';
import type { RuleSet } from './state/rule-set';
import { markedByName, piecesOn } from './scenario/marker-links';
import { isPlacedMarker } from './scenario/markers';
import { isSameName } from './scenario/marker-links';
import { hasAttackers, type Objective, type Reinforcement, type Spot } from './state/scenario-state';
import type { Change, Effect } from './state/effect';
import { wreckableBuildings } from './rules/building-damage';
import { distinctName, findNamed } from '../../reading/names';
import { plainTitleOf } from '../../table/terrain-naming';
import type { Scenario } from './scenario/definition';
import { quickGunfight } from './turn/setup';

const MIDDLE: Spot = { across: 0.5, down: 0.5 };

/** Where markers go as they are added: the middle, then in pairs that favour neither edge. */
const FAIR_SPOTS: readonly Spot[] = [
  MIDDLE,
  ...[
    [0, 0.3],
    [0.18, 0.15],
    [0.18, -0.15],
    [0.25, 0],
  ].flatMap(([across = 0, down = 0]) =>
    [-1, 1].map((sign) => ({ across: 0.5 + sign * across, down: 0.5 + sign * down })),
  ),
];

export function withSpotCount(spots: readonly Spot[], count: number): Spot[] {
  return Array.from({ length: count }, (_, index) => spots[index] ?? FAIR_SPOTS[index] ?? MIDDLE);
}

/** What the editor starts an objective as. Its markers take a name that no other objective has. */
export function freshObjective(kind: Objective['kind'], others: readonly Objective[]): Objective {
  const scored = { scoredBy: 'all', points: 1 } as const;
  if (kind !== 'hold' && kind !== 'loot' && kind !== 'wreck') return { kind, ...scored, who: 'anyone' };
  const stem = { hold: 'Flag', loot: 'Strongbox', wreck: 'Jail' }[kind];
  const names = [stem, ...others.map((_, index) => `${stem} ${String.fromCharCode(66 + index)}`)];
  const name =
    names.find((free) => others.every((other) => !('name' in other) || other.name !== free)) ?? stem;
  const marked = { ...scored, name, spots: [MIDDLE] };
  if (kind === 'wreck')
    return { kind, ...marked, scoredBy: 'attackers', points: 5, damagePoints: 3, pointsSaved: 5 };
  return kind === 'hold'
    ? { kind, ...marked, everyBuilding: false, withinInches: 3, when: 'each-turn' }
    : { kind, ...marked, points: 3, building: '', pointsInHand: 1, pointsGuarded: 0 };
}

/** The rectangle between two opposite corners. */
function zoneBetween(one: Spot, other: Spot): Spot[] {
  return [one, { ...one, across: other.across }, other, { ...one, down: other.down }];
}

/** Drawn zones start as a box toward each end of the table. */
export function withDeployment(scenario: Scenario, deployment: Scenario['deployment']): Scenario {
  if (deployment !== 'zones' || scenario.zones) return { ...scenario, deployment };
  const box = (across: number): Spot[] =>
    zoneBetween({ across, down: 0.25 }, { across: across + 0.2, down: 0.75 });
  return { ...scenario, deployment, zones: { defenders: box(0.05), attackers: box(0.75) } };
}

/** With an event that brings them on as turn 2 starts, to be changed from there. */
export function withNewReinforcement(scenario: Scenario): Scenario {
  const { reinforcements = [], effects = [] } = scenario;
  const name = distinctName(reinforcements, 'Reinforcements');
  const event: Effect = {
    when: 'turn-starts',
    whose: 'self',
    if: [{ kind: 'turn', is: 'exactly', turn: 2 }],
    who: { kind: 'own-side' },
    do: [{ kind: 'arrive', force: name }],
    until: 'now',
    side: 'defenders',
  };
  return {
    ...scenario,
    reinforcements: [...reinforcements, { name, side: 'defenders', edge: 'own', characters: [] }],
    effects: [...effects, event],
  };
}

/** Events follow the reinforcements to a new name. With `force` null they go, and so does an event left with nothing to do. */
export function withReinforcement(
  scenario: Scenario,
  old: Reinforcement,
  force: Reinforcement | null,
): Scenario {
  const followed = (change: Change): Change[] => {
    if (change.kind !== 'arrive' || !findNamed([old], change.force)) return [change];
    return force ? [{ ...change, force: force.name }] : [];
  };
  return {
    ...scenario,
    reinforcements: scenario.reinforcements?.flatMap((other) => (other === old ? (force ?? []) : other)),
    effects: scenario.effects
      ?.map((effect) => ({ ...effect, do: effect.do.flatMap(followed) }))
      .filter((effect) => effect.do.length > 0),
  };
}

/** An event that waits for a building to be wrecked follows its objective to a new name. */
export function withObjective(scenario: Scenario, index: number, objective: Objective): Scenario {
  const old = scenario.objectives[index];
  const changed = { ...scenario, objectives: scenario.objectives.with(index, objective) };
  if (old?.kind !== 'wreck' || objective.kind !== 'wreck' || !scenario.effects) return changed;
  const piece = objective.name.trim();
  const effects = scenario.effects.map((effect) => ({
    ...effect,
    if: effect.if.map((condition) =>
      condition.kind === 'wrecked' && piece && isSameName(condition.piece, old.name)
        ? { ...condition, piece }
        : condition,
    ),
  }));
  return { ...changed, effects };
}

/** The names of the buildings that could be wrecked, for an event to wait on. */
export function wreckableNames(rules: RuleSet, scenario: Scenario): string[] {
  return [...new Set(wreckableBuildings(rehearsalOf(rules, scenario)).map(plainTitleOf))];
}

export function freshScenario(): Scenario {
  return {
    id: '',
    name: 'New scenario',
    mark: 'yours',
    briefing: '',
    deployment: 'edges',
    turnLimit: 4,
    targetPoints: null,
    exit: 'own',
    reachInches: 2,
    objectives: [freshObjective('hold', [])],
    table: null,
  };
}

/** The scenario set up with no figures: on its own table, or else in the ready town. */
export function rehearsalOf(rules: RuleSet, scenario: Scenario): Battle {
  const battle = quickGunfight(rules, 'rehearsal');
  const result = step(skedaddle, battle, { type: 'set-scenario', scenario, attackerSideId: 'side-2' });
  const names = hasAttackers(scenario) ? ['Defenders', 'Attackers'] : ['Side 1', 'Side 2'];
  const sides = battle.sides.map((side, index) => ({ ...side, name: names[index] ?? side.name }));
  return { ...(result.outcome === 'done' ? result.state : battle), sides, figures: [] };
}

/** Moves one of the markers that the scenario set out on `table`. The others stay where they are seen. */
export function withMarkerMoved(scenario: Scenario, table: Table, markerId: string, to: Point): Scenario {
  const marked = markedByName(scenario, table);
  const objectives = scenario.objectives.map((objective): Objective => {
    if (!('spots' in objective)) return objective;
    const markers = piecesOn(marked, objective).filter(isPlacedMarker);
    if (!markers.some(({ id }) => id === markerId)) return objective;
    const spots = markers.map(({ id, centre }) => {
      const { x, y } = keptOnTable(table, id === markerId ? to : centre);
      return { across: x / table.widthInches, down: y / table.heightInches };
    });
    return objective.kind === 'loot' ? { ...objective, spots, building: '' } : { ...objective, spots };
  });
  return { ...scenario, objectives };
}
