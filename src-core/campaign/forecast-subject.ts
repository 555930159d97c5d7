import type { MatchUp } from '../games/skedaddle/computer/match-up';
import type { Freedom } from '../games/skedaddle/computer/posse-changes';
import type { Scenario } from '../games/skedaddle/scenario/definition';
import type { Enlisted, Side } from '../games/skedaddle/state/battle-state';
import type { RuleSet } from '../games/skedaddle/state/rule-set';
import { hasAttackers, ROLES } from '../games/skedaddle/state/scenario-state';
import { sideColours } from '../games/skedaddle/turn/setup';
import { type BattlePlan, chooseScenario, freshPlan, plannedSides, setupOf } from './battle-plan';

/** What a forecast is of. Names are kept out of the match-up, so that typing one does not start it again. */
export interface ForecastSubject {
  matchUp: MatchUp;
  sides: { name: string; colour: Side['colour'] | undefined; freedom: Freedom }[];
  /** Ends "Computer play of …". */
  words: string;
}

/** By side, the new posse of each that changes. */
export type NewPosses = (Enlisted[] | undefined)[];

function groundWords(plan: BattlePlan): string {
  return plan.ground === 'open' ? 'on open ground' : `on the table of ${plan.layout.name}`;
}

export function planSubject(rules: RuleSet, plan: BattlePlan): ForecastSubject {
  const { sides, layout, handsPerPlayer } = setupOf(rules, plan);
  const { scenario, attackerSideId, raidersEdge } = plan.choice;
  const colours = sideColours(sides.map(({ allegiance }) => allegiance));
  const matchUp: MatchUp = {
    rules,
    layout,
    scenario: scenario && { ...scenario, name: 'Scenario', briefing: '', forces: undefined },
    sides: sides.map(({ allegiance, posse, allianceId, players, owners }, side) => ({
      name: `Side ${side + 1}`,
      allegiance,
      posse,
      allianceId,
      // Who plays a figure matters only when each player has a hand.
      ...(handsPerPlayer && { players: players?.map((_, player) => `Player ${side}.${player}`), owners }),
    })),
    skills: sides.map(() => 'gunhand'),
    attacker: plannedSides(plan).findIndex(({ id }) => id === attackerSideId),
    keepsEdges: true,
    raidersEdge,
    deployment: plan.deployment,
    handsPerPlayer,
  };
  return {
    matchUp,
    sides: plan.sides.map(({ name, source }, side) => ({
      name,
      colour: colours[side],
      freedom: source.kind === 'warband' ? 'own-members' : 'any',
    })),
    words: `these posses ${groundWords(plan)}${plan.mapped ? '' : ' (yours has no map)'}`,
  };
}

/** A drawn posse that changes becomes a chosen one, and a warband changes for this battle only. Returns the way back. */
export function fieldNewPosses({ sides }: BattlePlan, posses: NewPosses): () => void {
  const before = sides.map(({ source }) => source);
  for (const [index, side] of sides.entries()) {
    const [{ source }, characters] = [side, posses[index]];
    if (characters)
      side.source = source.kind === 'warband' ? { ...source, characters } : { kind: 'chosen', characters };
  }
  return () => {
    for (const [index, side] of sides.entries()) side.source = before[index] ?? side.source;
  };
}

/** With its own forces. Where it has none, both roles get the same posse, so that only the scenario is measured. */
export function scenarioSubject(rules: RuleSet, scenario: Scenario): ForecastSubject {
  const plan = freshPlan(rules, scenario.id);
  chooseScenario(plan, scenario);
  const subject = planSubject(rules, plan);
  const ground = scenario.table ? 'on its own table' : groundWords(plan);
  const isGiven = plan.sides.map(({ source }) => source.kind === 'chosen');
  const roleNames = hasAttackers(scenario) ? ['Defenders', 'Attackers'] : ['Side 1', 'Side 2'];
  const sides = subject.sides.map((side, index): ForecastSubject['sides'][number] =>
    isGiven[index]
      ? { ...side, freedom: scenario.mark === 'yours' ? 'any' : 'none' }
      : { ...side, name: roleNames[index] ?? side.name, freedom: 'none' },
  );
  if (isGiven.includes(true)) {
    const posses = isGiven.includes(false) ? 'its force against one drawn posse' : 'its forces';
    return { ...subject, sides, words: `${posses}, ${ground}` };
  }
  const matchUp = { ...subject.matchUp, sides: { drawn: rules.settings.usualPosseSize.value } };
  return { matchUp, sides, words: `drawn posses, the same for both sides, ${ground}` };
}

export function withNewForces(scenario: Scenario, posses: NewPosses): Scenario {
  const forces = { ...scenario.forces };
  for (const [side, role] of ROLES.entries()) {
    const [force, characters] = [forces[role], posses[side]];
    if (force && characters) forces[role] = { ...force, characters };
  }
  return { ...scenario, forces };
}
