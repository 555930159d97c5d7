import { armsToReload, jammedArms } from '../actions/reloading';
import type { Actor } from './actor';
import { type Attack, chargeAt, scraps, shotsAt } from './attacks';
import { bestFew, firstMade, moveTo, nearestEnemy, stopsOf } from './moves';
import type { Decision, Plan } from './plan';
import { recovery } from './recovery';

const STOPS_TRIED = 6;

function likeliest(attacks: readonly Attack[]): Attack | undefined {
  return bestFew(attacks, 1, ({ odds }) => odds.wound + odds.kill)[0];
}

function shot(actor: Actor): Decision | undefined {
  return actor.can('shoot')
    ? likeliest(actor.enemies.flatMap((enemy) => shotsAt(actor, actor, enemy)))
    : undefined;
}

function upkeep(actor: Actor): Decision | null {
  const { view, figure } = actor;
  const [jammed] = jammedArms(view, figure);
  const empty = armsToReload(view, figure).find(({ carried }) => carried.shotsLeft === 0);
  const [type, arm] = jammed ? (['clear-jam', jammed] as const) : (['reload', empty] as const);
  if (!arm || !actor.can(type)) return null;
  return {
    commands: [{ type, figureId: figure.id, slot: arm.slot }],
    reason: { kind: type, slot: arm.slot },
  };
}

function charge(actor: Actor): Decision | undefined {
  if (!actor.can('charge')) return undefined;
  return likeliest(actor.enemies.flatMap((enemy) => chargeAt(actor, actor, actor.self.spot, enemy) ?? []));
}

/** One Move at a time, in case it brings a shot. Whoever has just fired at someone stays put. */
function walk(actor: Actor): Decision | null {
  const { self, situation, view, figure } = actor;
  if (view.activation?.figureId === figure.id && view.activation.attacksMade > 0) return null;
  const nearest = nearestEnemy(actor);
  if (!nearest) return null;
  const left = situation.ground.inchesFrom(nearest.spot);
  const nearer = actor
    .once(stopsOf)
    .filter(({ spot, actions }) => actions === 1 && (left[spot] as number) < (left[self.spot] as number));
  const move = firstMade(
    bestFew(nearer, STOPS_TRIED, ({ spot }) => -(left[spot] as number)),
    (stop) => moveTo(actor, stop),
  );
  return move && { commands: [move.command], reason: { kind: 'advance', targetId: nearest.figure.id } };
}

/** The best shot, or else a walk at the nearest enemy. */
export function greenhornPlans(actor: Actor): Plan[] {
  const chosen =
    recovery(actor)[0] ??
    likeliest(scraps(actor)) ??
    shot(actor) ??
    upkeep(actor) ??
    charge(actor) ??
    walk(actor);
  if (!chosen) return [];
  const { commands, reason } = chosen;
  return [{ commands, reason, worth: 1 + ('odds' in reason ? reason.odds.wound : 0) }];
}
