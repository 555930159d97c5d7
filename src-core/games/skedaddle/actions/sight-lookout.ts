import { percent } from '../../../words';
import type { Base } from '../../../geometry/base';
import type { Battle, Figure } from '../state/battle-state';
import { inchesApart } from '../rules/measuring';
import { enemiesOf, liveSnakes } from '../state/pieces';
import type { ShotPlan } from './shooting';
import { screenBetween, sightFrom, type Stance } from '../../../table/sight';
import { barriersOn, stanceOf } from '../rules/line-of-sight';
import type { Barrier } from '../../../table/sight-barriers';
import { bestShot } from './targets';
import type { Cover } from '../../../table/terrain';
import { armsOf, isReady } from '../state/weapons';

export interface Chance {
  /** The odds of a hit, or null if there is no shot. */
  hit: number | null;
  /** "55.6%", or why there is no shot: "too far". */
  words: string;
}

/** A target in sight, and the chance of hitting it with the best gun. */
export interface Prospect extends Chance {
  id: string;
  base: Base;
  cover: Cover;
}

export function chanceOf(plan: ShotPlan | undefined): Chance {
  if (!plan) return { hit: null, words: 'no gun' };
  const { objections, odds, arm, cover, inches } = plan;
  if (objections.length === 0) return { hit: odds.hit, words: percent(odds.hit) };
  if (cover === 'blocked') return { hit: null, words: 'no sight' };
  if (!isReady(arm)) return { hit: null, words: arm.carried.jammed ? 'gun jammed' : 'gun empty' };
  return { hit: null, words: (inches ?? 0) > arm.weapon.longRangeInches ? 'too far' : 'no shot' };
}

/** What one figure could shoot at, from where it stands or from any spot that it is dragged over. */
export class Lookout {
  private readonly targets: { id: string; stance: Stance; screen?: Barrier }[];
  /** The distances at which a shot's odds can change. Between two of them, a chance is worked out once. */
  private readonly limits: number[];
  private readonly chances = new Map<string, Chance>();

  constructor(
    readonly battle: Battle,
    readonly shooter: Figure,
  ) {
    const { pointBlankInches, hiddenBeyondInches } = battle.rules.settings;
    const models = [...enemiesOf(battle, shooter), ...liveSnakes(battle)];
    this.targets = models.map(({ id }) => ({ id, stance: stanceOf(battle, id) }));
    this.limits = armsOf(battle.rules, shooter, 'firearm')
      .flatMap(({ weapon }) => [weapon.shortRangeInches, weapon.longRangeInches])
      .concat(pointBlankInches.value, hiddenBeyondInches.value);
  }

  /** The likeliest first. */
  prospects(from = stanceOf(this.battle, this.shooter.id)): Prospect[] {
    const barriers = barriersOn(this.battle);
    const { battle, shooter } = this;
    const prospects = this.targets.flatMap((target) => {
      const { id, stance } = target;
      // What hid a target a moment ago most likely hides it still.
      target.screen = screenBetween(barriers, from, stance, target.screen);
      if (target.screen) return [];
      const sight = sightFrom(barriers, from, stance);
      const { cover } = sight;
      if (cover === 'blocked') return [];
      const inches = inchesApart(
        battle,
        from.base,
        stance.base,
        stance.elevationInches - from.elevationInches,
      );
      const key = `${id} ${cover} ${this.limits.filter((limit) => inches > limit).length}`;
      const chance =
        this.chances.get(key) ?? chanceOf(bestShot(battle, shooter, id, { inches, cover, sight }));
      this.chances.set(key, chance);
      return { ...chance, id, base: stance.base, cover };
    });
    return prospects.sort((first, second) => (second.hit ?? -1) - (first.hit ?? -1));
  }
}
