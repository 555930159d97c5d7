import { radiusOf } from '../../../geometry/base';
import { crowInches } from '../../../table/route-obstacles';
import { planMove } from '../actions/movement';
import type { BattleCommand } from '../commands';
import { areEnemies } from '../state/alliances';
import type { Battle, Figure } from '../state/battle-state';
import { baseOf, figureOf, piecesOnTable } from '../state/pieces';
import type { Actor } from './actor';
import type { Fighter } from './situation';

/** Only a Charge comes nearer to an enemy than this. */
const ARMS_LENGTH_INCHES = 0.15;

/** A spot that an actor can walk to, and the Moves that it takes. */
export interface Stop {
  spot: number;
  actions: number;
}

/** A move that the rules allow, and the view as it would then be, for reading only. */
export interface Move {
  command: BattleCommand;
  view: Battle;
  figure: Figure;
}

function takenSpots({ view, figure, self, situation: { ground } }: Actor, withinInches: number): Set<number> {
  const taken = new Set<number>();
  for (const { kind, model } of piecesOnTable(view)) {
    if (model.id === figure.id || crowInches(model.position, figure.position) > withinInches + 3) continue;
    const isEnemy = kind === 'figure' && areEnemies(view, model, figure);
    const inches = self.radiusInches + radiusOf(baseOf(view, model.id)) + (isEnemy ? ARMS_LENGTH_INCHES : 0);
    for (const spot of ground.around(model.position, inches))
      if (crowInches(ground.pointOf(spot), model.position) < inches) taken.add(spot);
  }
  return taken;
}

/** Every free spot within the actor's actions. Ask for it through `actor.once`. */
export function stopsOf(actor: Actor): Stop[] {
  const { figure, self, actions, view } = actor;
  if (!actor.can('move') || self.strideInches === 0) return [];
  const { ground } = actor.situation;
  const totalInches = actions * self.strideInches;
  const taken = takenSpots(actor, totalInches);
  const walks = ground.inchesFrom(self.spot);
  const downInches = figure.elevationInches * view.rules.settings.climbCost.value;
  const firstInches = crowInches(figure.position, ground.pointOf(self.spot));
  const stops: Stop[] = [];
  for (const spot of ground.around(figure.position, totalInches)) {
    const inches =
      figure.elevationInches > 0
        ? downInches + crowInches(figure.position, ground.pointOf(spot))
        : firstInches + (walks[spot] as number);
    if (inches > totalInches || spot === self.spot || taken.has(spot)) continue;
    if (figure.elevationInches === 0 && ground.regions[spot] !== ground.regions[self.spot]) continue;
    stops.push({ spot, actions: Math.max(1, Math.ceil(inches / self.strideInches)) });
  }
  return stops;
}

/** The real route to a stop, checked by the rules. Null if they object, or it would take more actions. */
export function moveTo(
  { view, figure, self, situation: { ground } }: Actor,
  { spot, actions }: Stop,
): Move | null {
  const isUp = figure.elevationInches > 0;
  const waypoints = isUp ? [{ ...ground.pointOf(spot) }] : ground.waypoints(figure.position, self.spot, spot);
  const roof = isUp ? false : undefined;
  if (waypoints.length === 0) return null;
  const { cost, objections, route, end } = planMove(view, figure, waypoints, roof);
  if (cost > actions || objections.some(Boolean)) return null;
  // Whoever has been set down inside something solid may walk out of it.
  if (route.barriers.some(({ at }) => crowInches(at, figure.position) > 1e-6)) return null;
  const place = { position: end.centre, facingDegrees: end.facingDegrees };
  const moved = { ...figure, ...place, elevationInches: route.endElevationInches, hidden: false };
  const after = {
    ...view,
    figures: view.figures.map((one) => (one.id === figure.id ? moved : one)),
    horses: view.horses.map((horse) => (horse.id === figure.horseId ? { ...horse, ...place } : horse)),
  };
  return {
    command: { type: 'move', figureId: figure.id, waypoints, ...(isUp && { roof }) },
    view: after,
    figure: figureOf(after, figure.id),
  };
}

/** On foot. */
export function nearestEnemy({ self, enemies, situation }: Actor): Fighter | undefined {
  const walks = situation.ground.inchesFrom(self.spot);
  return bestFew(enemies, 1, ({ spot }) => -(walks[spot] as number))[0];
}

/** The few items of most worth, the best first. */
export function bestFew<Item>(
  items: readonly Item[],
  count: number,
  worthOf: (item: Item) => number,
): Item[] {
  const best: { item: Item; worth: number }[] = [];
  let least = -Infinity;
  for (const item of items) {
    const worth = worthOf(item);
    if (worth <= least) continue;
    const index = best.findIndex((other) => other.worth < worth);
    best.splice(index < 0 ? best.length : index, 0, { item, worth });
    if (best.length > count) best.pop();
    if (best.length === count) least = best[count - 1]?.worth ?? least;
  }
  return best.map(({ item }) => item);
}

/** What the first item makes, of those that make anything. */
export function firstMade<Item, Made>(
  items: readonly Item[],
  make: (item: Item) => Made | null,
): Made | null {
  for (const item of items) {
    const made = make(item);
    if (made) return made;
  }
  return null;
}
