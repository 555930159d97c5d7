import { bearingDegrees, type Point, pointAlong, stepToward } from '../../../geometry/point';
import { distanceToPolygon } from '../../../geometry/polygon';
import { sumOf } from '../../../numbers';
import { crowInches } from '../../../table/route-obstacles';
import { outlineOf } from '../../../table/terrain';
import { caughtInBlast, landingAt, whyThrowTooFar } from '../actions/dynamite';
import { TESTED_STATS } from '../actions/tested-stats';
import { buildingsInBlast } from '../rules/building-damage';
import { oddsOfPassing } from '../rules/dice-test';
import { inUse } from '../rules/occasion';
import { statTest } from '../rules/stat-tests';
import { oddsOfHarm } from '../rules/wounds';
import { enemySidesOf } from '../state/alliances';
import { friendsOf, keptOnTable } from '../state/pieces';
import type { Arm } from '../state/weapons';
import type { Actor, PlanSource } from './actor';
import type { Stance } from './attacks';
import { STOPS_TRIED } from './deeds';
import { harmWorth } from './harm';
import { bestFew, firstMade, moveTo, stopsOf } from './moves';
import type { Plan } from './plan';
import { worthOfTheRest } from './positioning';
import type { Fighter } from './situation';
import { explosivesOf, stakesOf } from './stakes';

const AIMS_TRIED = 3;
/** An aim keeps this far inside the blast and the range, since the rules round to a tenth. */
const MARGIN_INCHES = 0.15;

/** Something that a blast could harm, and what that is worth to the thrower: less than nothing for his own. */
interface Mark {
  id: string;
  at: Point;
  /** Whether a blast at a point reaches it. */
  isReached: (point: Point) => boolean;
  worth: number;
}

interface Aim {
  at: Point;
  /** To everybody but the thrower, who may move first. */
  worth: number;
}

/** One explosive in one actor's hand. */
class Throw {
  private readonly chance: number;
  private readonly marks: Mark[];
  private readonly scatters: Point[] = [];
  private readonly ownLoss: number;

  constructor(
    private readonly actor: Actor,
    private readonly arm: Arm,
    private readonly reachInches: number,
  ) {
    const { view, figure, self, situation } = actor;
    const { scatterDie, scatterDirectionDie } = view.rules.settings;
    this.chance = oddsOfPassing(
      statTest(view, figure, TESTED_STATS.throw, 1, [], { using: inUse(figure, arm) }),
    );
    // Every distance, in a few of the directions, and other directions for the next.
    const ways = Math.min(4, scatterDirectionDie.value);
    for (let inches = 1; inches <= scatterDie.value; inches++) {
      for (let way = 0; way < ways; way++)
        this.scatters.push(stepToward({ x: 0, y: 0 }, (way * 360) / ways + inches * 30, inches));
    }
    const isNear = ({ figure: other }: Fighter): boolean =>
      crowInches(other.position, figure.position) <= reachInches + scatterDie.value;
    const friends = friendsOf(view, figure).map((friend) => situation.fighter(friend));
    const { friendCaught } = situation.weights.goals;
    this.marks = [
      ...actor.enemies.filter(isNear).map((enemy) => this.markOf(enemy, 1)),
      ...friends.filter(isNear).map((friend) => this.markOf(friend, -friendCaught)),
      ...this.buildingMarks(),
    ];
    this.ownLoss = friendCaught * this.lossTo(self);
  }

  plans(): Plan[] {
    const { actor } = this;
    const aims = bestFew(this.aims(), AIMS_TRIED, ({ worth }) => worth).filter(
      ({ worth }) => worth > this.price,
    );
    const [best] = aims;
    if (!best) return [];
    const here = aims
      .flatMap((aim) => this.planFrom(actor, this.shortOf(aim)) ?? [])
      .map((plan) => ({ ...plan, worth: plan.worth + worthOfTheRest(actor, true) }));
    return actor.actions > 1 ? [...here, ...this.afterMoving(best)] : here;
  }

  /** What it is worth to keep, which is nothing once there is no card left to throw it on. */
  private get price(): number {
    const { situation, self, figure } = this.actor;
    const stakes = stakesOf(situation);
    if (stakes && self.cardsLeft === 0 && stakes.lastTurn === situation.view.turn) return 0;
    const { keptExplosive, prospects } = situation.weights.goals;
    const perBlast = stakes?.demolitionsFor(figure.sideId)[0]?.pointsPerBlast ?? 0;
    return keptExplosive + (stakes?.point ?? 0) * perBlast * prospects;
  }

  private lossTo(victim: Fighter): number {
    const { view, figure, situation } = this.actor;
    const hits = view.rules.settings.blastHits.value;
    const oddsOfHits = Array.from({ length: hits + 1 }, (_, count) => Number(count === hits));
    const odds = oddsOfHarm(view, victim.figure.id, oddsOfHits, {
      other: figure,
      using: inUse(figure, this.arm),
    });
    const shock = victim.figure.shocked ? 0 : situation.weights.goals.blastShock * (1 - odds.kill);
    return harmWorth(situation, victim, odds) + shock;
  }

  private markOf(victim: Fighter, share: number): Mark {
    const { id, position } = victim.figure;
    const inches = this.arm.weapon.blastInches + victim.radiusInches;
    return {
      id,
      at: position,
      isReached: (point) => crowInches(point, position) <= inches,
      worth: share * this.lossTo(victim),
    };
  }

  /** Those that the side is out to wreck, and those that it is out to save. */
  private buildingMarks(): Mark[] {
    const { view, figure, situation } = this.actor;
    const stakes = stakesOf(situation);
    if (!stakes) return [];
    return [figure.sideId, ...enemySidesOf(view, figure.sideId).map(({ id }) => id)].flatMap((sideId) =>
      stakes.demolitionsFor(sideId).map(({ building, pointsPerBlast }): Mark => {
        const outline = outlineOf(building);
        return {
          id: building.id,
          at: building.centre,
          isReached: (point) => distanceToPolygon(outline, point) <= this.arm.weapon.blastInches,
          worth: (sideId === figure.sideId ? 1 : -1) * stakes.point * pointsPerBlast,
        };
      }),
    );
  }

  /** The chance that a throw at a point goes astray and still catches something. */
  private strayChance({ x, y }: Point, isReached: Mark['isReached']): number {
    const caught = sumOf(this.scatters, (by) => Number(isReached({ x: x + by.x, y: y + by.y })));
    return ((1 - this.chance) * caught) / this.scatters.length;
  }

  private aimAt(at: Point, isCaught = (mark: Mark): boolean => mark.isReached(at)): Aim {
    const odds = (mark: Mark): number =>
      this.chance * Number(isCaught(mark)) + this.strayChance(at, mark.isReached);
    return { at, worth: sumOf(this.marks, (mark) => mark.worth * odds(mark)) };
  }

  /** At each target, between any two that one blast would catch, and beyond one from a friend who is too near him. */
  private aims(): Aim[] {
    const { figure } = this.actor;
    const { blastInches } = this.arm.weapon;
    const inReach = ({ at, isReached }: Mark): boolean =>
      crowInches(at, figure.position) <= this.reachInches ||
      isReached(
        stepToward(figure.position, bearingDegrees(figure.position, at), this.reachInches - blastInches),
      );
    const targets = this.marks.filter((mark) => mark.worth > 0 && inReach(mark));
    const points = targets.flatMap((target, index) => [
      target.at,
      ...targets.slice(index + 1).flatMap(({ at }) => {
        const between = pointAlong(target.at, at, 0.5);
        return target.isReached(between) ? [between] : [];
      }),
      ...[figure.position, ...this.marks.flatMap(({ at, worth }) => (worth < 0 ? [at] : []))]
        .filter((own) => crowInches(own, target.at) <= blastInches + figure.baseInches)
        .map((own) => stepToward(target.at, bearingDegrees(own, target.at), blastInches - MARGIN_INCHES)),
    ]);
    return points.map((at) => this.aimAt(at));
  }

  private get rangeInches(): number {
    const { view, figure } = this.actor;
    const edgeInches = view.rules.settings.measureFromCentres.value ? 0 : figure.baseInches / 2;
    return this.arm.weapon.longRangeInches + edgeInches - MARGIN_INCHES;
  }

  /** As far toward an aim as a throw will go. */
  private shortOf(aim: Aim, from = this.actor.figure.position): Aim {
    if (crowInches(from, aim.at) <= this.rangeInches) return aim;
    return this.aimAt(stepToward(from, bearingDegrees(from, aim.at), this.rangeInches));
  }

  private ownRisk(from: Point, at: Point): number {
    const inches = this.arm.weapon.blastInches + this.actor.self.radiusInches;
    const isReached = (point: Point): boolean => crowInches(point, from) <= inches;
    return this.ownLoss * (this.chance * Number(isReached(at)) + this.strayChance(at, isReached));
  }

  private afterMoving(aim: Aim): Plan[] {
    const { actor } = this;
    const { ground } = actor.situation;
    const inchesFrom = (spot: number): number => crowInches(ground.pointOf(spot), aim.at);
    const stops = actor.once(stopsOf).filter(({ actions }) => actions < actor.actions);
    // As far off as the throw allows, or else as near as he can get.
    const fit = (spot: number): number => -aim.worth * Math.abs(inchesFrom(spot) / this.rangeInches - 0.9);
    const plan = firstMade(
      bestFew(
        bestFew(stops, 4 * STOPS_TRIED, ({ spot }) => fit(spot)),
        STOPS_TRIED,
        ({ spot }) => fit(spot) + actor.gainAt(spot),
      ),
      (stop): Plan | null => {
        const move = moveTo(actor, stop);
        const thrown = move && this.planFrom(move, this.shortOf(aim, move.figure.position));
        return (
          thrown && {
            ...thrown,
            commands: [move.command, ...thrown.commands],
            worth: thrown.worth + actor.gainAt(stop.spot),
          }
        );
      },
    );
    return plan ? [plan] : [];
  }

  /** With the rules' word on the range, and on who is caught. */
  private planFrom({ view, figure }: Stance, aim: Aim): Plan | null {
    const { weapon, slot } = this.arm;
    const at = keptOnTable(view.table, aim.at);
    const landing = landingAt(view, at);
    if (whyThrowTooFar(view, figure, weapon, landing) !== null) return null;
    const buildingIds = buildingsInBlast(view, at, weapon.blastInches).map(({ id }) => id);
    const caughtIds = caughtInBlast(view, landing, weapon);
    const isCaught = ({ id }: Pick<Mark, 'id'>): boolean =>
      caughtIds.includes(id) || buildingIds.includes(id);
    const worth = this.aimAt(at, isCaught).worth - this.ownRisk(figure.position, at) - this.price;
    if (worth <= 0 || !this.marks.some((mark) => mark.worth > 0 && isCaught(mark))) return null;
    const enemyIds = this.actor.enemies
      .map((enemy) => enemy.figure.id)
      .filter((id) => caughtIds.includes(id));
    const friendIds = [figure, ...friendsOf(view, figure)].filter(isCaught).map(({ id }) => id);
    return {
      commands: [{ type: 'throw', figureId: figure.id, slot, at }],
      reason: { kind: 'blast', enemyIds, friendIds, buildingIds, chance: this.chance },
      worth,
    };
  }
}

/** At groups and at buildings. Whoever of its own side a throw or its scatter could catch counts against it. */
export const throwingPlans: PlanSource = (actor) => {
  const { view, figure, self, actions, situation } = actor;
  if (!self.arms.some(({ weapon }) => weapon.kind === 'thrown') || view.pendingBlast || !actor.can('throw'))
    return [];
  const isWrecking = (stakesOf(situation)?.demolitionsFor(figure.sideId).length ?? 0) > 0;
  const kinds = new Map(explosivesOf(view, figure).map((arm) => [arm.weapon, arm]));
  return [...kinds.values()].flatMap((arm) => {
    const reachInches =
      (actions - 1) * self.strideInches + arm.weapon.longRangeInches + arm.weapon.blastInches;
    const hasTarget = actor.enemies.some(
      (enemy) => crowInches(enemy.figure.position, figure.position) <= reachInches,
    );
    return hasTarget || isWrecking ? new Throw(actor, arm, reachInches).plans() : [];
  });
};
