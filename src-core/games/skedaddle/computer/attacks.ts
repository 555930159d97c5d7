import { crowInches } from '../../../table/route-obstacles';
import { planFight } from '../actions/close-combat';
import { planShot } from '../actions/shooting';
import { inchesBetween, survey } from '../rules/measuring';
import { opponentsOf } from '../rules/melees';
import type { HarmOdds } from '../rules/wounds';
import type { Battle, Figure } from '../state/battle-state';
import type { Arm } from '../state/weapons';
import type { Actor } from './actor';
import type { Decision } from './plan';
import type { Fighter } from './situation';

/** A shot or a fight that the rules allow, with their own odds. */
export interface Attack extends Decision {
  target: Fighter;
  odds: HarmOdds;
  risk?: HarmOdds;
  /** The gun that it fires, if any. */
  gun?: Arm;
}

/** Where the actor stands: now, or after a move. */
export interface Stance {
  view: Battle;
  figure: Figure;
}

export function shotsAt(
  { self }: Actor,
  { view, figure }: Stance,
  target: Fighter,
  ready = self.guns,
): Attack[] {
  const targetId = target.figure.id;
  const inches = inchesBetween(view, figure.id, targetId);
  const guns = ready.filter(({ weapon }) => inches <= weapon.longRangeInches);
  if (guns.length === 0) return [];
  const seen = survey(view, figure.id, targetId);
  const { cover } = seen;
  if (cover === 'blocked') return [];
  return guns.flatMap((gun): Attack[] => {
    const { odds, objections } = planShot(view, figure, { slot: gun.slot, targetId }, seen);
    if (objections.length > 0) return [];
    const commands: Attack['commands'] = [{ type: 'shoot', figureId: figure.id, slot: gun.slot, targetId }];
    return [{ commands, reason: { kind: 'best-shot', targetId, odds, cover }, target, odds, gun }];
  });
}

function fightWith(
  actor: Actor,
  { view, figure }: Stance,
  target: Fighter,
  slot: number | undefined,
  corners?: Figure['position'][],
): Attack | null {
  const fight = {
    targetId: target.figure.id,
    ...(slot !== undefined && { attackerSlot: slot }),
    ...(corners && { corners }),
  };
  const { attackerOdds: odds, defenderOdds: risk, objections } = planFight(view, figure, fight);
  if (objections.length > 0) return null;
  return {
    commands: [{ type: actor.self.isFighting ? 'scrap' : 'charge', figureId: figure.id, ...fight }],
    reason: { kind: 'fight', targetId: fight.targetId, odds, risk },
    ...{ target, odds, risk, gun: actor.self.guns.find((gun) => gun.slot === slot) },
  };
}

/** Each way of fighting each opponent in close combat. */
export function scraps(actor: Actor): Attack[] {
  const { view, figure, self, situation } = actor;
  if (!actor.can('scrap')) return [];
  return opponentsOf(view, figure).flatMap((opponent) => {
    const target = situation.fighter(opponent);
    const ways = situation.odds.fight(figure, opponent, [self.arms, target.arms]);
    return ways.flatMap(({ slot }) => fightWith(actor, actor, target, slot) ?? []);
  });
}

/** By a real route from the spot where the stance is, and never through a wall. */
export function chargeAt(
  actor: Actor,
  stance: Stance,
  spot: number,
  target: Fighter,
  slot?: number,
): Attack | null {
  const { self, situation } = actor;
  const { ground } = situation;
  const [from, to] = [stance.figure.position, target.figure.position];
  if (crowInches(from, to) > self.strideInches + self.radiusInches + target.radiusInches + 0.05) return null;
  const isAloft = stance.figure.elevationInches > 0 || target.figure.elevationInches > 0;
  if (isAloft || ground.legInches(from, to) < Infinity) return fightWith(actor, stance, target, slot);
  const corners = ground.waypoints(from, spot, target.spot).slice(0, -1);
  const last = corners.at(-1);
  return last && ground.legInches(last, to) < Infinity
    ? fightWith(actor, stance, target, slot, corners)
    : null;
}
