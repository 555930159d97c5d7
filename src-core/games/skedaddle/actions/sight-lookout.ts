import { percent } from '../../../words';
import { type Base, radiusOf } from '../../../geometry/base';
import { distanceBetween } from '../../../geometry/point';
import type { Battle, Figure } from '../state/battle-state';
import { inchesApart } from '../rules/measuring';
import { enemiesOf, liveSnakes } from '../state/pieces';
import type { ShotPlan } from './shooting';
import { screenBetween, sightFrom } from '../../../table/sight';
import type { Body, Stance } from '../../../table/sight-bodies';
import { barriersOn, bodiesOn, stanceOf } from '../rules/line-of-sight';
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

interface Target {
  id: string;
  stance: Stance;
  screen?: Barrier;
}

/** Distances are judged to a tenth. */
const ROUNDING_INCHES = 0.1;

/** What one figure could shoot at, from where it stands or from any spot that it is dragged over. */
export class Lookout {
  private readonly targets: Target[];
  private readonly bodies: Body[];
  private readonly reachInches: number;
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
    this.bodies = bodiesOn(battle);
    const guns = armsOf(battle.rules, shooter, 'firearm').map(({ weapon }) => weapon);
    this.reachInches = Math.max(0, ...guns.map(({ longRangeInches }) => longRangeInches));
    this.limits = guns
      .flatMap((weapon) => [weapon.shortRangeInches, weapon.longRangeInches])
      .concat(pointBlankInches.value, hiddenBeyondInches.value);
  }

  /** All who are in sight, the likeliest first. */
  prospects(from = stanceOf(this.battle, this.shooter.id)): Prospect[] {
    return this.judge(from, this.targets);
  }

  /** Only those who can be shot. No sight is worked out to anyone who is plainly out of range. */
  shots(from = stanceOf(this.battle, this.shooter.id)): Prospect[] {
    const reachInches = this.reachInches + radiusOf(from.base) + ROUNDING_INCHES;
    const near = this.targets.filter(
      ({ stance: { base } }) =>
        distanceBetween(from.base.centre, base.centre) <= reachInches + radiusOf(base),
    );
    return this.judge(from, near).filter(({ hit }) => hit !== null);
  }

  /** One target, at any range, if it is in sight. */
  prospectOf(targetId: string | null, from: Stance): Prospect | undefined {
    return this.judge(
      from,
      this.targets.filter(({ id }) => id === targetId),
    )[0];
  }

  private judge(from: Stance, targets: readonly Target[]): Prospect[] {
    const barriers = barriersOn(this.battle);
    const { battle, shooter } = this;
    const prospects = targets.flatMap((target) => {
      const { id, stance } = target;
      // What hid a target a moment ago most likely hides it still.
      target.screen = screenBetween(barriers, from, stance, target.screen);
      if (target.screen) return [];
      const sight = sightFrom(barriers, from, stance, this.bodies);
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
