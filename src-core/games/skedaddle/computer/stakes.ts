import { sumOf } from '../../../numbers';
import { isWrecked, type TerrainPiece } from '../../../table/terrain';
import { countsAsLawman } from '../actions/deputize';
import { lootCarriedBy } from '../scenario/loot';
import { belongsTo, piecesFor } from '../scenario/marker-links';
import { allianceTotals, isNamed } from '../scenario/score';
import { areAllied, enemySidesOf } from '../state/alliances';
import type { Battle, Figure } from '../state/battle-state';
import { isStanding } from '../state/pieces';
import {
  canScore,
  type Objective,
  type ObjectiveOf,
  objectivesOf,
  roleOf,
  type ScenarioInPlay,
} from '../state/scenario-state';
import { type Arm, armsOf, isReady } from '../state/weapons';
import type { Fighter, Situation } from './situation';
import type { Weights } from './weights';

type FigureObjective = ObjectiveOf<'take-down' | 'get-away' | 'standing'>;

/** A building that one alliance can still wreck. */
interface Demolition {
  building: TerrainPiece;
  /** The points that change hands, shared among the blasts that it still needs. */
  pointsPerBlast: number;
}

export function explosivesOf(view: Battle, figure: Figure): Arm[] {
  return armsOf(view.rules, figure, 'thrown').filter(isReady);
}

/** What a scenario's points mean just now. A swing is what one side gains and its enemies lose, together. */
export class Stakes {
  readonly lastTurn: number;
  /** In lives. It rises toward the end, when there is less left for a life to do. */
  readonly point: number;
  private readonly view: Battle;
  private readonly weights: Weights['goals'];
  private readonly demolitions = new Map<string, Demolition[]>();
  private readonly bounties = new Map<string, number>();

  constructor(
    { view, weights }: Situation,
    readonly play: ScenarioInPlay,
  ) {
    [this.view, this.weights] = [view, weights.goals];
    const { turnLimit, targetPoints, objectives } = play.terms;
    this.lastTurn = Math.max(view.turn, turnLimit ?? view.turn + this.weights.turnsAhead);
    const toTarget = targetPoints
      ? Math.max(...allianceTotals(view).map(({ total }) => total)) / targetPoints
      : 0;
    if (toTarget >= 1) this.lastTurn = view.turn;
    const lateness = Math.min(1, Math.max(toTarget, turnLimit ? (view.turn - 1) / turnLimit : 0));
    // By its share of all that is on offer, so that doubling every objective's points changes nothing.
    const posse = view.figures.length / view.sides.length;
    const onOffer = sumOf(objectives, (objective) => this.pointsOnOffer(objective, posse));
    this.point =
      (this.weights.allPoints * posse * (1 + this.weights.lateness * lateness)) / Math.max(1, onOffer);
  }

  scores(objective: Objective, sideId: string): boolean {
    return canScore(this.view, this.play, objective, sideId);
  }

  scoresAgainst(objective: Objective, sideId: string): boolean {
    return enemySidesOf(this.view, sideId).some(({ id }) => this.scores(objective, id));
  }

  /** What a figure's own side scores for it, in objectives of one kind. */
  pointsFor(figure: Figure, kind: 'get-away' | 'standing'): number {
    return sumOf(objectivesOf(this.play.terms, kind), (objective) =>
      this.scores(objective, figure.sideId) && this.counts(objective, figure) ? objective.points : 0,
    );
  }

  /** What deputizing a figure would add to its side's score. */
  badgeGain(figure: Figure): number {
    return this.pointsFor({ ...figure, deputized: true }, 'standing') - this.pointsFor(figure, 'standing');
  }

  /** The swing of one piece of loot, against its lying on the table. */
  lootSwing(piece: TerrainPiece, sideId: string, fate: 'points' | 'pointsInHand'): number {
    return sumOf(objectivesOf(this.play.terms, 'loot'), (loot) => {
      if (!this.scores(loot, sideId) || !belongsTo(this.view, loot, piece)) return 0;
      return loot[fate] + (loot.scoredBy === 'all' ? 0 : loot.pointsGuarded);
    });
  }

  /** What leaving the table adds to its side's score as it stands. */
  leavingGain(figure: Figure): number {
    const banked = sumOf(
      lootCarriedBy(this.view, figure),
      (piece) =>
        this.lootSwing(piece, figure.sideId, 'points') - this.lootSwing(piece, figure.sideId, 'pointsInHand'),
    );
    return banked + this.pointsFor(figure, 'get-away') - this.pointsFor(figure, 'standing');
  }

  /** What enemies score for its going down, and its own side loses. */
  pointsOnHead(figure: Figure): number {
    const { view, play, weights } = this;
    const { id, sideId } = figure;
    const known = this.bounties.get(id);
    if (known !== undefined) return known;
    const reward = sumOf(objectivesOf(play.terms, 'take-down'), (objective) => {
      const isQuarry = objective.scoredBy !== 'defenders' || roleOf(view, play, sideId) === 'attackers';
      return isQuarry && this.counts(objective, figure) && this.scoresAgainst(objective, sideId)
        ? objective.points
        : 0;
    });
    const inHand = sumOf(lootCarriedBy(view, figure), (piece) =>
      this.lootSwing(piece, sideId, 'pointsInHand'),
    );
    const perBlast = this.demolitionsFor(sideId)[0]?.pointsPerBlast ?? 0;
    const prospects = Math.max(0, this.leavingGain(figure)) + (perBlast && perBlast * this.blastsOf(figure));
    const points = reward + this.pointsFor(figure, 'standing') + inHand + weights.prospects * prospects;
    this.bounties.set(id, points);
    return points;
  }

  /** Those that the side has explosives enough for. */
  demolitionsFor(sideId: string): Demolition[] {
    const known = this.demolitions.get(sideId);
    if (known) return known;
    const { view } = this;
    const demolitions = objectivesOf(this.play.terms, 'wreck').flatMap((wreck) => {
      if (!this.scores(wreck, sideId)) return [];
      const friends = view.figures.filter(
        (figure) => isStanding(figure) && areAllied(view, figure.sideId, sideId),
      );
      const blasts = sumOf(friends, (friend) => this.blastsOf(friend));
      const swing = wreck.points + (wreck.scoredBy === 'all' ? 0 : wreck.pointsSaved);
      return piecesFor(view, wreck).flatMap((building) => {
        if (!building.damage || isWrecked(building)) return [];
        const { points, taken } = building.damage;
        const needed = Math.ceil((points - taken) / view.rules.settings.blastDamage.value);
        return needed <= blasts ? [{ building, pointsPerBlast: swing / needed }] : [];
      });
    });
    this.demolitions.set(sideId, demolitions);
    return demolitions;
  }

  /** The actions that a figure's own cards will give it, up to the end of a turn. */
  actionsBy({ figure, cardsLeft }: Fighter, turn: number): number {
    const { activation, rules } = this.view;
    const now = activation?.figureId === figure.id && !activation.ended ? activation.actionsLeft : 0;
    const cards = cardsLeft + (turn - this.view.turn) * rules.settings.cardsPerCharacter.value;
    return now + cards * rules.settings.actionsPerActivation.value;
  }

  private blastsOf(figure: Figure): number {
    return sumOf(explosivesOf(this.view, figure), ({ carried }) => carried.shotsLeft);
  }

  private counts({ who }: FigureObjective, figure: Figure): boolean {
    return who === 'anyone' || (who === 'named' ? isNamed(this.play, figure) : countsAsLawman(figure));
  }

  /** Averaged over the two roles. */
  private pointsOnOffer(objective: Objective, posse: number): number {
    const share = objective.scoredBy === 'all' ? 1 : 0.5;
    if ('who' in objective) return share * objective.points * (objective.who === 'named' ? 1 : posse);
    const count = objective.spots.length;
    if (objective.kind === 'loot')
      return count * (share * objective.points + (1 - share) * objective.pointsGuarded);
    if (objective.kind === 'wreck')
      return count * (share * objective.points + (1 - share) * objective.pointsSaved);
    const times = objective.when === 'end' ? 1 : (this.play.terms.turnLimit ?? this.weights.turnsAhead);
    return share * objective.points * count * times;
  }
}

const known = new WeakMap<Situation, Stakes>();

/** Null with no scenario. */
export function stakesOf(situation: Situation): Stakes | null {
  const { scenario } = situation.view;
  if (!scenario) return null;
  const stakes = known.get(situation) ?? new Stakes(situation, scenario);
  known.set(situation, stakes);
  return stakes;
}

/** In lives: what the scenario adds to a figure's worth, to friend and enemy alike. */
export function bountyOn(situation: Situation, figure: Figure): number {
  const stakes = stakesOf(situation);
  return stakes ? stakes.point * stakes.pointsOnHead(figure) * situation.weights.goals.bounty : 0;
}
