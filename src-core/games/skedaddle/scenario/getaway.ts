import type { Referee } from '../../../engine/game';
import { takeAction } from '../actions/take-action';
import { type Battle, type Edge, EDGES, type Figure } from '../state/battle-state';
import { actingFigure } from '../turn/current-activation';
import { edgeStrip, inchesToEdge, type Zone } from '../turn/deployment-zones';
import { isStanding, leaveTable, sideOf } from '../state/pieces';
import { lootCarriedBy, playOf, whyBusy } from './loot';
import { canScore, objectivesOf, type ScenarioInPlay } from '../state/scenario-state';
import { mention } from '../events/tell';
import { asDistance, asLimit, phrase, type Phrase } from '../../../geometry/phrase';

const OPPOSITE: Record<Edge, Edge> = { west: 'east', east: 'west', north: 'south', south: 'north' };

export function exitsFor(battle: Battle, { terms }: ScenarioInPlay, sideId: string): readonly Edge[] {
  const { edge } = sideOf(battle, sideId);
  return { own: [edge], opposite: [OPPOSITE[edge]], any: EDGES }[terms.exit];
}

export function hasCauseToLeave(battle: Battle, play: ScenarioInPlay, figure: Figure): boolean {
  return (
    lootCarriedBy(battle, figure).length > 0 ||
    objectivesOf(play.terms, 'get-away').some((objective) => canScore(battle, play, objective, figure.sideId))
  );
}

/** Where the acting figure could get away, if it has cause to. */
export function exitZones(battle: Battle): Zone[] {
  const [play, figure] = [battle.scenario, actingFigure(battle)];
  if (!play || !figure || !isStanding(figure) || !hasCauseToLeave(battle, play, figure)) return [];
  return exitsFor(battle, play, figure.sideId).map((edge) => ({
    label: 'Way out',
    sideId: figure.sideId,
    kind: 'edge',
    polygon: edgeStrip(battle.table, edge, play.terms.reachInches),
  }));
}

export function whyNotGetAway(battle: Battle, play: ScenarioInPlay, figure: Figure): Phrase | null {
  if (!hasCauseToLeave(battle, play, figure)) return `${figure.name} has nothing to gain by leaving.`;
  const exits = exitsFor(battle, play, figure.sideId);
  const inches = Math.min(...exits.map((edge) => inchesToEdge(battle, figure, edge)));
  if (!battle.mapped || inches <= play.terms.reachInches) return whyBusy(battle, figure);
  const way = exits.length > 1 ? 'The nearest edge' : `The ${exits.join()} edge`;
  return phrase`${way} is ${asDistance(inches)} away; a figure gets away from within ${asLimit(play.terms.reachInches)}.`;
}

export function getAway(battle: Battle, referee: Referee, figure: Figure): void {
  const play = playOf(battle, referee);
  const [loot] = lootCarriedBy(battle, figure);
  takeAction(battle, referee, figure, {
    kind: 'get-away',
    loot: loot ? mention(loot) : null,
    objections: [whyNotGetAway(battle, play, figure)],
    resolve() {
      leaveTable(battle, figure, 'away');
    },
  });
}
