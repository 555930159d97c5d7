import { undrafted } from '../../../engine/drafts';
import { z } from 'zod';
import { byType } from '../../../engine/command-schema';
import type { Referee } from '../../../engine/game';
import { type Battle, type Edge, EDGES } from '../state/battle-state';
import { deploy, type Deployment, whyNoBuildingRoll } from '../turn/deployment';
import { figureOf, posseOf, sideOf } from '../state/pieces';
import { scenarioActionSchema } from './offers';
import { getAway } from './getaway';
import { dropLostLoot, giveLoot, pickUp, playOf } from './loot';
import { setOutMarkers } from './marker-upkeep';
import { withoutPlacedMarkers } from './markers';
import { placesToHold } from './standing';
import { allianceTotals, totalsText } from './score';
import { hasNamedFigures, SCENARIO_LIMITS, type ScenarioInPlay, termsSchema } from '../state/scenario-state';
import { checkedScenario, type Scenario, scenarioSchema } from './definition';
import { setDamagePoints } from './wrecking';
import { editTable } from '../by-hand/table-edits';
import { mention, tell } from '../events/tell';

export interface ScenarioChoice {
  /** Null is a plain gunfight. */
  scenario: Scenario | null;
  attackerSideId: string;
  /** Where they raid from. Left out, the app picks an edge and keeps it from everybody. */
  raidersEdge?: Edge;
  /** The posses wait on their edges, for a later step to roll for buildings. */
  rollsLater?: boolean;
}

export const scenarioCommandSchema = z.lazy(() =>
  z.union([
    scenarioActionSchema,
    byType({
      'set-scenario': {
        scenario: scenarioSchema.nullable(),
        attackerSideId: z.string(),
        raidersEdge: z.enum(EDGES).optional(),
        rollsLater: z.boolean().optional(),
      },
      'name-figure': { figureId: z.string() },
      /** With `sideId` left out, the map decides again. */
      claim: { pieceId: z.string(), sideId: z.string().nullish() },
      'give-loot': { pieceId: z.string(), figureId: z.string().nullable() },
      'adjust-score': { sideId: z.string(), points: z.number(), reason: z.string() },
    }),
  ]),
);

export type ScenarioCommand = z.infer<typeof scenarioCommandSchema>;

function deploymentFor(
  battle: Battle,
  referee: Referee,
  play: ScenarioInPlay,
  choice: ScenarioChoice,
): Deployment | { kind: 'zones' } {
  const kind = play.terms.deployment;
  if (kind === 'raiders') return { kind, sideId: play.attackerSideId, edge: choice.raidersEdge };
  if (kind === 'zones') return { kind };
  const objection = kind === 'buildings' ? whyNoBuildingRoll(battle) : null;
  if (objection) tell(referee, { kind: 'deployment-changed', reason: objection });
  return { kind: objection || choice.rollsLater ? 'edges' : kind };
}

/** Lays the scenario's table and markers, and deploys afresh. */
function setScenario(battle: Battle, referee: Referee, choice: ScenarioChoice): void {
  const { scenario, attackerSideId } = choice;
  if (battle.turn > 0) referee.refuse('The gunfight has begun. Undo to its set-up to change the scenario.');
  for (const { piece } of [...(battle.scenario?.carried ?? [])]) giveLoot(battle, referee, piece.id, null);
  setDamagePoints(battle, () => 0);
  battle.table.terrain = withoutPlacedMarkers(undrafted(battle).table).terrain;
  if (scenario && battle.title === battle.scenario?.terms.name) battle.title = scenario.name.trim();
  battle.scenario = null;
  if (!scenario) {
    if (battle.deployment.kind === 'zones') deploy(battle, referee, { kind: 'edges' });
    return tell(referee, { kind: 'no-scenario' });
  }

  const checked = checkedScenario(scenario);
  const [terms, table] = [termsSchema.parse(checked), checked.table];
  referee.record({ type: 'milestone', text: terms.name });
  if (table) {
    const { terrain: put, ...ground } = table;
    const removeIds = battle.table.terrain.map(({ id }) => id);
    editTable(battle, referee, { ...ground, put, removeIds, label: 'The scenario brings its own table' });
  }
  const namedIds = battle.sides.flatMap(({ id }) =>
    posseOf(battle, id)
      .slice(0, 1)
      .map((figure): [string, string] => [id, figure.id]),
  );
  battle.scenario = {
    terms,
    attackerSideId: sideOf(battle, attackerSideId).id,
    namedIds: Object.fromEntries(namedIds),
    claims: {},
    carried: [],
    awards: [],
    lastScoredTurn: 0,
    isOver: false,
  };
  deploy(battle, referee, deploymentFor(battle, referee, battle.scenario, choice));
  setOutMarkers(battle, referee, battle.scenario);
  referee.label(`Set up ${terms.name}`);
}

function nameFigure(battle: Battle, referee: Referee, figureId: string): void {
  const [play, { name, sideId }] = [playOf(battle, referee), figureOf(battle, figureId)];
  if (!hasNamedFigures(play.terms)) referee.refuse('This scenario has no named figures.');
  play.namedIds[sideId] = figureId;
  tell(referee, {
    kind: 'figure-named',
    target: { id: figureId, name },
    side: mention(sideOf(battle, sideId)),
  });
}

function claim(battle: Battle, referee: Referee, pieceId: string, sideId: string | null | undefined): void {
  const play = playOf(battle, referee);
  const { name } =
    placesToHold(battle).find(({ piece }) => piece.id === pieceId) ??
    referee.refuse('That is not a place to hold.');
  if (sideId === undefined) {
    delete play.claims[pieceId];
    return tell(referee, { kind: 'place-unclaimed', place: { id: pieceId, name } });
  }
  const side = sideId === null ? null : mention(sideOf(battle, sideId));
  tell(referee, { kind: 'place-claimed', place: { id: pieceId, name }, side });
  play.claims[pieceId] = sideId;
}

function adjustScore(battle: Battle, referee: Referee, sideId: string, points: number, reason: string): void {
  const { awards } = playOf(battle, referee);
  if (!Number.isInteger(points) || points === 0 || Math.abs(points) > SCENARIO_LIMITS.points) {
    referee.refuse(`A score changes by 1 to ${SCENARIO_LIMITS.points} whole points at a time.`);
  }
  const why = reason.trim().replace(/\.+$/, '');
  tell(referee, { kind: 'score-adjusted', side: mention(sideOf(battle, sideId)), points, reason: why });
  const award = { sideId, points, reason: why || 'by hand' };
  const index = awards.findIndex((other) => other.sideId === sideId && other.reason === award.reason);
  award.points += awards[index]?.points ?? 0;
  awards.splice(index < 0 ? awards.length : index, 1, ...(award.points === 0 ? [] : [award]));
}

export function applyScenarioCommand(battle: Battle, referee: Referee, command: ScenarioCommand): void {
  switch (command.type) {
    case 'set-scenario':
      return setScenario(battle, referee, command);
    case 'name-figure':
      return nameFigure(battle, referee, command.figureId);
    case 'claim':
      return claim(battle, referee, command.pieceId, command.sideId);
    case 'pick-up':
      return pickUp(battle, referee, figureOf(battle, command.figureId), command.pieceId);
    case 'give-loot':
      return giveLoot(battle, referee, command.pieceId, command.figureId);
    case 'get-away':
      return getAway(battle, referee, figureOf(battle, command.figureId));
    case 'adjust-score':
      return adjustScore(battle, referee, command.sideId, command.points, command.reason);
  }
}

/** What `settleScenario` compares with, to see whether a command changed the score. */
export function totalsBefore(battle: Battle, referee: Referee): string {
  return referee.keepsEvents ? totalsText(undrafted(battle)) : '';
}

/** What follows from any command. Copies are read in place of the draft, which is slow on a crowded table. */
export function settleScenario(battle: Battle, referee: Referee, before: string): void {
  if (!battle.scenario) return;
  dropLostLoot(battle, referee, battle.scenario);
  if (battle.turn === 0 || !referee.keepsEvents) return;
  const totals = totalsText(undrafted(battle));
  if (totals === before) return;
  const scores = allianceTotals(undrafted(battle)).map((allies) => ({
    side: mention(allies),
    total: allies.total,
  }));
  tell(referee, { kind: 'score-changed', scores });
}
