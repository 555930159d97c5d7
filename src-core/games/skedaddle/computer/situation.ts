import { radiusOf } from '../../../geometry/base';
import { moveInchesOf } from '../actions/movement';
import { isInCloseCombat } from '../rules/melees';
import type { Battle, Figure } from '../state/battle-state';
import { baseOf } from '../state/pieces';
import { type Arm, armsOf, isReady } from '../state/weapons';
import { type Ground, groundOf } from './ground';
import { Odds } from './odds';
import type { Skill } from './plan';
import { loadWeights, type Weights } from './weights';

/** A standing figure, with what is often asked about it. */
export interface Fighter {
  figure: Figure;
  /** The ground's spot that is nearest to it. */
  spot: number;
  radiusInches: number;
  strideInches: number;
  arms: Arm[];
  /** The firearms that are ready. */
  guns: Arm[];
  isFighting: boolean;
  /** Its cards that have not been seen this turn. */
  cardsLeft: number;
}

/** One seat's view, and what has been worked out from it. It lasts for one decision. */
export class Situation {
  readonly weights: Weights = loadWeights();
  readonly odds: Odds;
  private readonly fighters = new Map<string, Fighter>();
  private knownGround: Ground | undefined;

  constructor(
    readonly view: Battle,
    readonly seatId: string,
    readonly skill: Skill,
    readonly seed: string,
  ) {
    this.odds = new Odds(view);
  }

  get ground(): Ground {
    return (this.knownGround ??= groundOf(this.view));
  }

  fighter(figure: Figure): Fighter {
    const known = this.fighters.get(figure.id);
    if (known) return known;
    const { view } = this;
    const arms = armsOf(view.rules, figure);
    const cards = view.cards.filter(
      ({ id, figureId }) => figureId === figure.id && view.deck.draw.includes(id),
    );
    const fighter = {
      figure,
      spot: this.ground.spotAt(figure.position),
      radiusInches: radiusOf(baseOf(view, figure.id)),
      strideInches: moveInchesOf(view, figure),
      arms,
      guns: arms.filter((arm) => arm.weapon.kind === 'firearm' && isReady(arm)),
      isFighting: isInCloseCombat(view, figure),
      cardsLeft: cards.length,
    };
    this.fighters.set(figure.id, fighter);
    return fighter;
  }
}
