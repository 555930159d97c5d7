import { actionSource, type ActionKind, whyNoAction } from '../../actions/take-action';
import type { HarmOdds } from '../../rules/wounds';
import type { Battle, Figure } from '../../state/battle-state';
import type { Reason, Skill } from '../plan';
import { loadWeights } from '../weights';
import type { HeadedDecision, Heading } from '../words/heading';
import { called } from '../words/names';
import { Inquiry, type TableAnswer } from './inquiry';

/** One figure's go, with no map. With `isFree`, only its free actions count. */
export class Turn {
  readonly ask: Inquiry;
  readonly name: string;
  private readonly known = new Map<string, unknown>();

  constructor(
    readonly view: Battle,
    readonly figure: Figure,
    readonly skill: Skill,
    answers: readonly TableAnswer[],
    private readonly isFree: boolean,
  ) {
    this.ask = new Inquiry(view, figure, answers);
    this.name = called(view, figure.id);
  }

  /** Whether it could do one thing and then another. */
  get hasTwoActions(): boolean {
    const { activation } = this.view;
    return !this.isFree && activation?.figureId === this.figure.id && activation.actionsLeft > 1;
  }

  may(kind: ActionKind): boolean {
    const { view, figure, isFree } = this;
    return (
      whyNoAction(view, figure, kind) === null && (!isFree || actionSource(view, figure, kind) === 'free')
    );
  }

  /** The same odds are wanted for each band, cover and question. */
  once<Value>(key: string, workOut: () => Value): Value {
    if (!this.known.has(key)) this.known.set(key, workOut());
    return this.known.get(key) as Value;
  }

  move(heading: Heading, reason: Reason): HeadedDecision {
    return { commands: [{ type: 'move', figureId: this.figure.id, waypoints: [] }], reason, heading };
  }
}

/** In lives. */
export function harmWorth({ wound, kill }: HarmOdds): number {
  return (wound - kill) * loadWeights().fighting.wound + kill;
}

export function mostWorth<Item extends { worth: number }>(
  items: readonly (Item | undefined)[],
): Item | undefined {
  return items.reduce((best, item) => (item && (!best || item.worth > best.worth) ? item : best), undefined);
}
