import { crowInches } from '../../../table/route-obstacles';
import { sightFrom } from '../../../table/sight';
import { barriersOn, stanceOf } from '../rules/line-of-sight';
import type { HarmOdds } from '../rules/wounds';
import type { Arm } from '../state/weapons';
import type { Actor } from './actor';
import { BLOCKED, COVERS, OPEN } from './quick-sight';
import type { Fighter, Situation } from './situation';
import { bountyOn } from './stakes';

const SHORT_BAND = 1;

/** What some odds of harming a figure are worth. Finishing off the wounded is worth more than a first wound. */
export function harmWorth(
  situation: Situation,
  { figure, cardsLeft }: Fighter,
  { wound, kill }: HarmOdds,
): number {
  const { fighting, goals } = situation.weights;
  const life = Math.max(fighting.wound, 1 - fighting.wound * figure.wounds);
  const worth = kill * life + (wound - kill) * fighting.wound;
  const bounty = bountyOn(situation, figure) * (kill + (wound - kill) * goals.woundBounty);
  return (
    bounty + worth * (1 + fighting.unspentCard * cardsLeft) * (figure.shocked ? fighting.shockedTarget : 1)
  );
}

/** The worth of the best shot from some inches away, at a target in some cover. */
export type Gunnery = (inches: number, cover: number) => number;

export function gunnery(
  situation: Situation,
  shooter: Fighter,
  guns: readonly Arm[],
  target: Fighter,
): Gunnery {
  const pointBlankInches = situation.view.rules.settings.pointBlankInches.value;
  const tables = guns.map((gun) => ({
    shortInches: gun.weapon.shortRangeInches,
    longInches: gun.weapon.longRangeInches,
    odds: situation.odds.shot(shooter.figure, gun, target.figure),
    worths: [-1, -1, -1, -1, -1, -1, -1, -1, -1],
  }));
  return (inches, cover) => {
    let best = 0;
    if (cover === BLOCKED) return best;
    for (const { shortInches, longInches, odds, worths } of tables) {
      if (inches > longInches) continue;
      const band = inches <= pointBlankInches ? 0 : inches <= shortInches ? 1 : 2;
      let worth = worths[band * BLOCKED + cover] as number;
      if (worth < 0) worth = worths[band * BLOCKED + cover] = harmWorth(situation, target, odds(band, cover));
      if (worth > best) best = worth;
    }
    return best;
  };
}

/** An actor and one enemy, wherever the actor might stand. */
export interface Duel {
  enemy: Fighter;
  /** Between their bases. */
  inchesAt: (spot: number) => number;
  /** By spot, on foot. */
  walks: Float32Array;
  ownCoverAt: (spot: number) => number;
  enemyCoverAt: (spot: number) => number;
  /** With the guns that are ready, with every gun that the actor carries, and with the enemy's. */
  readyFire: Gunnery;
  ownFire: Gunnery;
  enemyFire: Gunnery;
  /** What harm to this enemy is multiplied by, since he is more dangerous or less. */
  priority: number;
}

export function firearms({ arms }: Fighter): Arm[] {
  return arms.filter(({ weapon }) => weapon.kind === 'firearm');
}

/** The quick estimate knows only the ground, so the rule itself is asked about an enemy on a roof. */
function coversAloft(
  { view, figure, situation }: Actor,
  enemy: Fighter,
  whose: 'own' | 'theirs',
): Duel['ownCoverAt'] {
  const [own, theirs] = [stanceOf(view, figure.id, 0), stanceOf(view, enemy.figure.id)];
  const known = new Map<number, number>();
  return (spot) => {
    if (known.has(spot)) return known.get(spot) as number;
    const there = { ...own, base: { ...own.base, centre: situation.ground.pointOf(spot) } };
    const [looker, target] = whose === 'own' ? [theirs, there] : [there, theirs];
    known.set(spot, COVERS.indexOf(sightFrom(barriersOn(view), looker, target, []).cover));
    return known.get(spot) as number;
  };
}

/** What a gun's shot at short range in the open is worth. */
export function usualShot(situation: Situation, shooter: Fighter, gun: Arm, target: Fighter): number {
  return harmWorth(
    situation,
    target,
    situation.odds.shot(shooter.figure, gun, target.figure)(SHORT_BAND, OPEN),
  );
}

/** Ask for them through `actor.once`. */
export function duelsOf(actor: Actor): Duel[] {
  const { situation, self, view } = actor;
  const { ground, weights } = situation;
  const fromCentres = view.rules.settings.measureFromCentres.value;
  const ownGuns = firearms(self);
  return actor.enemies.map((enemy) => {
    const { position, elevationInches } = enemy.figure;
    const radii = fromCentres ? 0 : (self.figure.baseInches + enemy.figure.baseInches) / 2;
    const guns = firearms(enemy);
    const danger = Math.max(
      0,
      ...guns.map((gun) => situation.odds.shot(enemy.figure, gun, self.figure)(SHORT_BAND, OPEN).hit),
    );
    const ownFire = gunnery(situation, self, ownGuns, enemy);
    return {
      enemy,
      inchesAt: (spot) =>
        crowInches(spot === self.spot ? self.figure.position : ground.pointOf(spot), position) - radii,
      walks: ground.inchesFrom(enemy.spot),
      ownCoverAt:
        elevationInches > 0 ? coversAloft(actor, enemy, 'own') : ground.coversAt(enemy.spot, 'theirs'),
      enemyCoverAt:
        elevationInches > 0 ? coversAloft(actor, enemy, 'theirs') : ground.coversAt(enemy.spot, 'own'),
      readyFire: ownGuns.length === self.guns.length ? ownFire : gunnery(situation, self, self.guns, enemy),
      ownFire,
      enemyFire: gunnery(situation, enemy, guns, self),
      priority: 1 + weights.fighting.strength * (danger - 0.5),
    };
  });
}
