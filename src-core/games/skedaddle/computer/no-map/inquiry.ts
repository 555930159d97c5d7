import type { Phrase } from '../../../../geometry/phrase';
import type { Battle, Figure } from '../../state/battle-state';

export const NO = 'no';
const YES = 'yes';

export interface TableOption {
  id: string;
  label: Phrase;
}

/** Something that the computer must be told about a table that is not drawn. */
export interface TableQuestion {
  /** It names the card, the figure and where it stood, so that an answer lapses when any of them changes. */
  key: string;
  text: Phrase;
  options: TableOption[];
  /** Any number of the options may be picked, even none. */
  isMany: boolean;
}

export interface TableAnswer {
  key: string;
  optionIds: string[];
}

/** Stops the thinking, which is run again from the start once the question is answered. */
export class Unanswered extends Error {
  constructor(readonly question: TableQuestion) {
    super(question.key);
  }
}

/** It changes with whatever could have moved the figure. */
function standOf({ activation }: Battle, figure: Figure): string {
  const own = activation?.figureId === figure.id ? activation.actionsSpent - activation.attacksMade : 0;
  return `${own}.${figure.freeActions.filter((action) => action !== 'shoot').length}`;
}

/** What the players have said about one figure's place on the table. */
export class Inquiry {
  private readonly card: string;
  private readonly here: string;

  constructor(
    view: Battle,
    figure: Figure,
    private readonly answers: readonly TableAnswer[],
  ) {
    this.card = `${view.turn} ${view.activation?.cardId} ${figure.id} `;
    this.here = `${this.card}${standOf(view, figure)} `;
  }

  /** With one option there is nothing to ask. */
  one(topic: string, text: Phrase, options: TableOption[]): string {
    if (options.length < 2) return options[0]?.id ?? NO;
    const [said] = this.known(topic) ?? [];
    if (said !== undefined && options.some(({ id }) => id === said)) return said;
    throw new Unanswered({ key: this.here + topic, text, options, isMany: false });
  }

  many(topic: string, text: Phrase, options: TableOption[]): string[] {
    const said = options.length === 0 ? [] : this.known(topic);
    if (!said) throw new Unanswered({ key: this.here + topic, text, options, isMany: true });
    return said.filter((optionId) => options.some(({ id }) => id === optionId));
  }

  whether(topic: string, text: Phrase): boolean {
    const options = [
      { id: YES, label: 'Yes' },
      { id: NO, label: 'No' },
    ];
    return this.one(topic, text, options) === YES;
  }

  /** One of some things, or none. Of just one thing it is a yes or a no. */
  which(
    topic: string,
    text: { one: Phrase; several: Phrase; none: string },
    options: TableOption[],
  ): string | undefined {
    if (options.length === 1) return this.whether(topic, text.one) ? options[0]?.id : undefined;
    const id = this.one(topic, text.several, [...options, { id: NO, label: text.none }]);
    return id === NO ? undefined : id;
  }

  /** What was said on this card before the figure last moved. */
  earlier(topic: string): string | undefined {
    const isEarlier = ({ key }: TableAnswer): boolean =>
      key.startsWith(this.card) && !key.startsWith(this.here) && key.endsWith(` ${topic}`);
    return this.answers.findLast(isEarlier)?.optionIds[0];
  }

  private known(topic: string): string[] | undefined {
    return this.answers.findLast(({ key }) => key === this.here + topic)?.optionIds;
  }
}
