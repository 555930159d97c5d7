import type { Referee } from '../../../engine/game';
import { fire, planShot, type ShotPlan } from '../actions/shooting';
import { mention, tell } from '../events/tell';
import type { RangeBand, Reading } from '../rules/measuring';
import { isInCloseCombat } from '../rules/melees';
import type { Battle, Figure } from '../state/battle-state';
import { isStanding } from '../state/pieces';
import { armsOf, isReady } from '../state/weapons';

/** The likeliest shot that the rules allow. With no map and no reading, any that the players might find in range. */
export function bestFreeShot(
  battle: Battle,
  shooter: Figure,
  target?: Figure,
  reading?: Reading,
): ShotPlan | undefined {
  if (!target || !isStanding(target) || shooter.shocked || isInCloseCombat(battle, shooter)) return undefined;
  return armsOf(battle.rules, shooter, 'firearm')
    .filter(isReady)
    .map(({ slot }) => planShot(battle, shooter, { slot, targetId: target.id, reading }))
    .filter(({ objections }) => objections.length === 0)
    .sort((first, second) => second.odds.wound - first.odds.wound)[0];
}

function askReading(referee: Referee, shooter: Figure, target: Figure, weapon: string): Reading | null {
  const band = referee.choose({
    seatId: null,
    text: `At what range is ${target.name}, for ${shooter.name}’s ${weapon}?`,
    options: [
      { id: 'short', label: 'Short' },
      { id: 'point-blank', label: 'Point blank' },
      { id: 'long', label: 'Long' },
      { id: 'none', label: 'No shot' },
    ],
  });
  if (band === 'none') return null;
  const cover = referee.choose({
    seatId: null,
    text: `What cover has ${target.name}?`,
    options: [
      { id: 'none', label: 'None' },
      { id: 'soft', label: 'Soft' },
      { id: 'hard', label: 'Hard' },
    ],
  });
  return { band: band as RangeBand, cover: cover as Reading['cover'] };
}

/** It costs a shot, and no action. */
export function takeFreeShot(battle: Battle, referee: Referee, shooter: Figure, target?: Figure): void {
  let plan = bestFreeShot(battle, shooter, target, battle.mapped ? undefined : { band: 'point-blank' });
  if (plan && target && !battle.mapped) {
    const reading = askReading(referee, shooter, target, plan.arm.weapon.name);
    plan = reading
      ? planShot(battle, shooter, { slot: plan.arm.slot, targetId: target.id, reading })
      : undefined;
  }
  if (!target || !plan || plan.objections.length > 0)
    return tell(referee, { kind: 'no-shot', target: mention(shooter) });
  tell(referee, {
    kind: 'shoot',
    actor: mention(shooter),
    target: mention(target),
    weapon: plan.arm.weapon.name,
  });
  fire(battle, referee, shooter, target.id, plan);
}
