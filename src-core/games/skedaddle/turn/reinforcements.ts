import type { Referee } from '../../../engine/game';
import { ORIGIN } from '../../../geometry/point';
import { findNamed } from '../../../reading/names';
import { outlineOf } from '../../../table/terrain';
import { mention, tell } from '../events/tell';
import { freeSpotNear, lineUp } from '../rules/free-spots';
import { awaitedForces, sideJoinedBy } from '../state/awaited-forces';
import type { Battle } from '../state/battle-state';
import { characterSchema } from '../state/character';
import { putAt } from '../state/pieces';
import { hasLiveCards } from './activation-cards';
import { addFigure } from './arrivals';
import { edgeShareOf } from '../rules/edge-shares';

/** Lines one of the scenario's reinforcements up on its edge, with its cards in the draw pile. Each comes once. */
export function bringOnForce(battle: Battle, referee: Referee, name: string): void {
  const play = battle.scenario;
  const force = findNamed(play?.terms.reinforcements ?? [], name);
  const side = force && sideJoinedBy(battle, force);
  if (!play || !force || !side || force.characters.length === 0 || play.arrived?.includes(force.name)) return;
  play.arrived = [...(play.arrived ?? []), force.name];
  const edge = force.edge === 'own' ? side.edge : force.edge;
  const figures = force.characters.map((sheet) =>
    addFigure(battle, side.id, characterSchema.parse(sheet), ORIGIN),
  );
  lineUp(battle, figures, edge, force.edge === 'own' ? edgeShareOf(battle, side) : undefined);
  const solids = battle.table.terrain.filter(({ movement }) => movement === 'impassable').map(outlineOf);
  for (const { id, position } of figures) {
    // Out of the way first, or it would be taken for what stands on its own spot.
    putAt(battle, id, ORIGIN);
    putAt(battle, id, freeSpotNear(battle, position, solids));
  }
  tell(referee, { kind: 'reinforced', side: mention(side), edge, figures: figures.map(mention) });
}

/** A real deck cannot be shuffled until the players know who has come, so the next turn starts with no card drawn. */
export function startsTurnBeforeShuffle(battle: Battle): boolean {
  const isRunOut = battle.realDeck && battle.turn > 0 && !hasLiveCards(battle);
  return isRunOut && battle.sides.some(({ id }) => awaitedForces(battle, id).length > 0);
}
