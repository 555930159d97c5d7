import { type ActionKind, actionSource, whyNoAction } from '../actions/take-action';
import type { Battle, Figure } from '../state/battle-state';
import { enemiesOf } from '../state/pieces';
import type { Plan } from './plan';
import type { Fighter, Situation } from './situation';

/** Offers plans for one figure. Each must be one that the rules allow. */
export type PlanSource = (actor: Actor) => Plan[];

/** One part of what it is worth to end at a spot, made ready once for an actor. Null where it has no bearing. */
export type SpotTerm = (actor: Actor) => ((spot: number) => number) | null;

/** A figure that can act now, with the actions that one card, order or free action gives it. */
export class Actor {
  readonly view: Battle;
  readonly self: Fighter;
  readonly actions: number;
  /** The worth that a plan must pass to be of any use. A source need not check those that fall short. */
  toBeat = 0;
  private gains: ((spot: number) => number) | undefined;
  private readonly remembered = new Map<unknown, unknown>();

  /** With `isFree`, it is the figure's free actions that are being spent. */
  constructor(
    readonly situation: Situation,
    readonly figure: Figure,
    private readonly terms: readonly SpotTerm[],
    readonly isFree = false,
  ) {
    this.view = situation.view;
    this.self = situation.fighter(figure);
    const { activation } = this.view;
    this.actions = !isFree && activation?.figureId === figure.id ? activation.actionsLeft : 1;
  }

  get enemies(): Fighter[] {
    return this.once(standingEnemies);
  }

  /** Whether this kind of action is open and paid for, before any target is chosen. */
  can(kind: ActionKind): boolean {
    const { view, figure } = this;
    if (this.isFree && actionSource(view, figure, kind) !== 'free') return false;
    return whyNoAction(view, figure, kind) === null;
  }

  /** What a function makes of this actor, worked out on first asking. */
  once<Value>(work: (actor: Actor) => Value): Value {
    if (!this.remembered.has(work)) this.remembered.set(work, work(this));
    return this.remembered.get(work) as Value;
  }

  /** How much better it is to end at a spot than to stay: the sum of the terms. */
  gainAt(spot: number): number {
    return (this.gains ??= this.gainsBySpot())(spot);
  }

  private gainsBySpot(): (spot: number) => number {
    const terms = this.terms.flatMap((term) => term(this) ?? []);
    const known = new Map<number, number>();
    const worthAt = (spot: number): number => {
      let worth = 0;
      for (const term of terms) worth += term(spot);
      return worth;
    };
    const here = worthAt(this.self.spot);
    return (spot) => {
      let gain = known.get(spot);
      if (gain === undefined) known.set(spot, (gain = worthAt(spot) - here));
      return gain;
    };
  }
}

function standingEnemies({ view, figure, situation }: Actor): Fighter[] {
  return enemiesOf(view, figure).map((enemy) => situation.fighter(enemy));
}
