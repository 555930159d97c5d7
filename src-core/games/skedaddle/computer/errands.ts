import { whyCannotDeputize } from '../actions/deputize';
import { lootCarriedBy, lootOnTable } from '../scenario/loot';
import { piecesFor } from '../scenario/marker-links';
import { allianceTotals } from '../scenario/score';
import { areAllied, enemySidesOf } from '../state/alliances';
import type { Battle, Figure } from '../state/battle-state';
import { enemiesOf, friendsOf } from '../state/pieces';
import { objectivesOf } from '../state/scenario-state';
import { type Approach, toExit, toLoot, toPlace, toThrowAt } from './goal-ground';
import type { Reason } from './plan';
import type { Fighter, Situation } from './situation';
import { explosivesOf, type Stakes } from './stakes';

/** One way for an errand to pay. */
export interface Payoff {
  points: number;
  /** It must be done by the end of this turn. */
  byTurn: number;
  /** What is still to do once there. */
  thenActions: number;
  thenInches: number;
}

/** Somewhere that the scenario gives a side cause to send a figure. */
export interface Errand {
  reason: Reason;
  approach: Approach;
  /** It is done at this many inches from the approach's end. */
  nearInches?: number;
  /** It pays for being there when the turn ends. */
  isPost?: boolean;
  /** The share of its worth that is left for each further figure. */
  shared: number;
  /** The best first. None for a figure that cannot do it. */
  payoffs: (fighter: Fighter) => Payoff[];
}

/** A side's errands are found through one of its figures. */
type ErrandSource = (situation: Situation, stakes: Stakes, figure: Figure) => Errand[];

function payoff(points: number, byTurn: number, thenActions = 0, thenInches = 0): Payoff {
  return { points, byTurn, thenActions, thenInches };
}

/** Standing on a place scores it, or keeps the enemy from scoring it. */
const posts: ErrandSource = (situation, stakes, figure) => {
  const { view, weights } = situation;
  const { sideId } = figure;
  return objectivesOf(stakes.play.terms, 'hold').flatMap((hold) =>
    piecesFor(view, hold).flatMap((piece): Errand[] => {
      // The players' word overrules whoever stands there.
      if (stakes.play.claims[piece.id] !== undefined) return [];
      const approach = toPlace(situation, piece, hold.withinInches);
      const isContested = enemiesOf(view, figure).some(
        (enemy) => approach[situation.fighter(enemy).spot] === 0,
      );
      const isOwn = stakes.scores(hold, sideId);
      const points = isOwn || isContested ? hold.points : hold.points * weights.goals.guard;
      const first = hold.when === 'end' ? stakes.lastTurn : view.turn;
      const turns = Math.min(stakes.lastTurn - first + 1, weights.goals.turnsAhead);
      const payoffs = Array.from({ length: turns }, (_, later) =>
        payoff(points * weights.goals.laterTurn ** later, first + later),
      );
      const reason: Reason = {
        kind: 'objective',
        aim: isOwn && !isContested ? 'hold' : 'contest',
        pieceId: piece.id,
      };
      return [{ reason, approach, isPost: true, shared: weights.goals.secondHolder, payoffs: () => payoffs }];
    }),
  );
};

const loot: ErrandSource = (situation, stakes, own) => {
  const { sideId } = own;
  const { view, weights, ground } = situation;
  const { play, lastTurn } = stakes;
  return lootOnTable(view).map((piece): Errand => {
    const approach = toLoot(situation, play, piece);
    const [off, inHand] = [
      stakes.lootSwing(piece, sideId, 'points'),
      stakes.lootSwing(piece, sideId, 'pointsInHand'),
    ];
    if (off + inHand === 0) {
      const threat = Math.max(
        ...enemySidesOf(view, sideId).map(({ id }) => stakes.lootSwing(piece, id, 'points')),
      );
      const payoffs = [payoff(threat * weights.goals.guard, lastTurn)];
      const reason: Reason = { kind: 'objective', aim: 'guard', pieceId: piece.id };
      return {
        reason,
        approach,
        nearInches: weights.goals.guardInches,
        shared: weights.goals.secondHolder,
        payoffs: () => payoffs,
      };
    }
    const guards = enemiesOf(view, own).filter(
      (enemy) =>
        !enemy.shocked && (approach[situation.fighter(enemy).spot] as number) <= weights.goals.guardInches,
    );
    const odds = weights.goals.pastGuard ** guards.length;
    const homeInches = Math.max(
      0,
      (toExit(situation, play, sideId)[ground.spotAt(piece.centre)] as number) - play.terms.reachInches,
    );
    const payoffs = [
      ...(off > inHand ? [payoff(odds * off, lastTurn, 2, homeInches)] : []),
      payoff(odds * inHand, lastTurn, 1),
    ];
    return {
      reason: { kind: 'objective', aim: 'fetch', pieceId: piece.id },
      approach,
      shared: weights.goals.secondFetcher,
      payoffs: ({ figure }) => (lootCarriedBy(view, figure).length > 0 ? [] : payoffs),
    };
  });
};

/** The side's points over its best enemy's. */
function leadOf(view: Battle, sideId: string): number {
  const totals = allianceTotals(view);
  const bestOf = (isOwn: boolean): number =>
    Math.max(...totals.filter(({ id }) => areAllied(view, id, sideId) === isOwn).map(({ total }) => total));
  return bestOf(true) - bestOf(false);
}

/** The last of a side to leave ends the battle, so he goes only if that does not lose it. */
export function pointsForLeaving({ view }: Situation, stakes: Stakes, figure: Figure): number {
  const points = stakes.leavingGain(figure);
  if (points <= 0) return 0;
  return friendsOf(view, figure).length === 0 && leadOf(view, figure.sideId) + points < 0 ? 0 : points;
}

const waysOut: ErrandSource = (situation, stakes, figure) => {
  const { view } = situation;
  const { play, lastTurn } = stakes;
  if (objectivesOf(play.terms, 'loot', 'get-away').length === 0) return [];
  const sideIds = view.sides.filter(({ id }) => areAllied(view, id, figure.sideId)).map(({ id }) => id);
  return sideIds.map((sideId) => ({
    reason: { kind: 'objective', aim: 'get-away' },
    approach: toExit(situation, play, sideId),
    shared: 1,
    payoffs: ({ figure: runner }) =>
      runner.sideId === sideId ? [payoff(pointsForLeaving(situation, stakes, runner), lastTurn, 1)] : [],
  }));
};

const demolitions: ErrandSource = (situation, stakes, figure) => {
  const { view } = situation;
  const rangeOf = (thrower: Figure): number =>
    Math.max(0, ...explosivesOf(view, thrower).map(({ weapon }) => weapon.longRangeInches));
  return stakes.demolitionsFor(figure.sideId).flatMap(({ building, pointsPerBlast }) => {
    const ranges = new Set([figure, ...friendsOf(view, figure)].map(rangeOf).filter(Boolean));
    return [...ranges].map((range): Errand => ({
      reason: { kind: 'objective', aim: 'wreck', pieceId: building.id },
      approach: toThrowAt(situation, building, range),
      shared: 1,
      payoffs: (fighter) =>
        rangeOf(fighter.figure) === range ? [payoff(pointsPerBlast, stakes.lastTurn, 1)] : [],
    }));
  });
};

/** To each friend on whom a badge would score. */
const badges: ErrandSource = ({ view, ground }, stakes, figure) => {
  if (whyCannotDeputize(view, figure) !== null) return [];
  return friendsOf(view, figure).flatMap((friend): Errand[] => {
    const payoffs = [payoff(stakes.badgeGain(friend), stakes.lastTurn, 1)];
    if (stakes.badgeGain(friend) === 0) return [];
    return [
      {
        reason: { kind: 'deputize', targetId: friend.id, scores: true },
        approach: ground.inchesFrom(ground.spotAt(friend.position)),
        nearInches: view.rules.settings.deputizeRangeInches.value,
        shared: 1,
        payoffs: (fighter) => (fighter.figure === figure ? payoffs : []),
      },
    ];
  });
};

/** After any enemy who has more on his head than the least of them: a boss, or whoever has the loot. */
const hunts: ErrandSource = (situation, stakes, figure) => {
  const { view, weights, ground } = situation;
  const enemies = enemiesOf(view, figure);
  const least = Math.min(...enemies.map((enemy) => stakes.pointsOnHead(enemy)));
  return enemies.flatMap((enemy): Errand[] => {
    const points = (stakes.pointsOnHead(enemy) - least) * weights.goals.hunt;
    if (points === 0) return [];
    const payoffs = [payoff(points, stakes.lastTurn, 1)];
    return [
      {
        reason: { kind: 'advance', targetId: enemy.id },
        approach: ground.inchesFrom(situation.fighter(enemy).spot),
        nearInches: weights.goals.guardInches,
        shared: weights.goals.secondHolder,
        payoffs: () => payoffs,
      },
    ];
  });
};

export function errandsFor(situation: Situation, stakes: Stakes, figure: Figure): Errand[] {
  return [posts, loot, waysOut, demolitions, badges, hunts].flatMap((source) =>
    source(situation, stakes, figure),
  );
}
