import { produce } from 'immer';
import { joinPhrases, phrase, type Phrase, phraseText } from '../geometry/phrase';
import { type Chance, rollFaces } from './chance';
import { difference } from './difference';
import type { EventData, GameEvent, WhoDidWhat } from './events';
import { type DiceRequest, type Game, type GameState, type Referee, Refusal } from './game';
import type { HistoryEntry } from './history';
import { type Chooser, hasOption, NO_SUCH_OPTION, type Question } from './questions';

export interface StepOptions {
  /** The real dice typed so far, in the order asked. Given faces are used whatever the game's dice setting. */
  faces?: readonly number[];
  /** Lets the app roll whatever `faces` does not cover. */
  rollTheRest?: boolean;
  /** The ids of the options chosen so far, in the order asked. */
  answers?: readonly string[];
  /** Answers whatever `answers` does not cover. */
  chooser?: Chooser;
  /** The player's "Allow anyway". */
  waive?: boolean;
}

export interface Refused {
  outcome: 'refused';
  reason: string;
  /** The reason again, where it holds a length. */
  phrase?: Phrase;
  waivable: boolean;
}

export interface DiceWanted {
  request: DiceRequest;
  /** Those of its dice that have been given already. */
  faces: number[];
  eventsSoFar: GameEvent[];
}

export interface AnswerWanted {
  question: Question;
  eventsSoFar: GameEvent[];
  /** The state in mid-step, to look at while choosing. Like any state, it holds every secret. */
  stateSoFar: GameState;
}

export type StepResult<State> =
  | { outcome: 'done'; state: State; entry: HistoryEntry }
  | Refused
  | ({ outcome: 'needs' } & DiceWanted)
  | ({ outcome: 'asks' } & AnswerWanted);

class DiceNeeded extends Error {
  constructor(
    readonly request: DiceRequest,
    readonly faces: number[],
  ) {
    super(request.purpose);
  }
}

class AnswerNeeded extends Error {
  constructor(readonly question: Question) {
    super(phraseText(question.text));
  }
}

class StepReferee implements Referee {
  readonly events: GameEvent[] = [];
  readonly keepsEvents = true;
  private givenLabel: Phrase | undefined;
  private firstSentence: Phrase | undefined;
  private readonly typedFaces: number[];
  private answersUsed = 0;

  constructor(
    private readonly chance: () => Chance,
    private readonly options: StepOptions,
  ) {
    this.typedFaces = [...(options.faces ?? [])];
  }

  roll(request: DiceRequest): number[] {
    const typed = this.takeTypedFaces(request);
    if (typed.length === request.count) return typed;
    const chance = this.chance();
    const playerRolls = this.options.faces !== undefined || chance.dice === 'real';
    if (playerRolls && !this.options.rollTheRest) throw new DiceNeeded(request, typed);
    return [...typed, ...rollFaces(chance, request.sides, request.count - typed.length)];
  }

  choose(question: Question): string {
    const answer = this.options.answers?.[this.answersUsed++] ?? this.options.chooser?.(question);
    if (answer === undefined) throw new AnswerNeeded(question);
    return hasOption(question, answer) ? answer : this.refuse(NO_SUCH_OPTION);
  }

  tell(text: string, gist?: WhoDidWhat): void {
    this.record({ type: 'told', text, ...(gist && { gist }) });
  }

  report(data: EventData, sentence: Phrase): void {
    this.firstSentence ??= sentence;
    this.record({ type: 'told', text: phraseText(sentence), data });
  }

  record(event: GameEvent): void {
    this.firstSentence ??= event.text;
    this.events.push(event);
  }

  label(words: Phrase): void {
    this.givenLabel = words;
  }

  labels(): Pick<HistoryEntry, 'label' | 'labelPhrase'> {
    const words = this.givenLabel ?? withoutFullStop(this.firstSentence ?? 'A change');
    return { label: phraseText(words), ...(typeof words !== 'string' && { labelPhrase: words }) };
  }

  refuseUnlessWaived(reason: Phrase | null): void {
    if (reason === null) return;
    if (!this.options.waive) throw new Refusal(reason, true);
    const words = phrase`Allowed anyway: ${reason}`;
    this.events.push({ type: 'waived', text: phraseText(words), ...ifMeasured(words) });
  }

  refuse(reason: Phrase): never {
    throw new Refusal(reason);
  }

  private takeTypedFaces({ sides, count }: DiceRequest): number[] {
    const faces = this.typedFaces.splice(0, count);
    const impossible = faces.find((face) => !Number.isInteger(face) || face < 1 || face > sides);
    if (impossible !== undefined) this.refuse(`A D${sides} cannot show ${impossible}.`);
    return faces;
  }
}

function withoutFullStop(sentence: Phrase): Phrase {
  if (typeof sentence === 'string') return sentence.replace(/\.$/, '');
  const last = sentence.at(-1);
  return typeof last === 'string' ? joinPhrases([sentence.slice(0, -1), withoutFullStop(last)]) : sentence;
}

/** Words with no length in them are all in their text already. */
function ifMeasured(words: Phrase): { phrase?: Phrase } {
  return typeof words === 'string' ? {} : { phrase: words };
}

export function refusedBy({ message, reason, waivable }: Refusal): Refused {
  return { outcome: 'refused', reason: message, ...ifMeasured(reason), waivable };
}

export function refusalPhrase(refused: Pick<Refused, 'reason' | 'phrase'>): Phrase {
  return refused.phrase ?? refused.reason;
}

/** Applies one command. The given state is never changed, whatever the answer. */
export function step<State extends GameState, Command>(
  game: Game<State, Command>,
  state: State,
  command: Command,
  options: StepOptions = {},
): StepResult<State> {
  let draft = state;
  const referee = new StepReferee(() => draft.chance, options);
  let question: Question | undefined;
  try {
    const next = produce(state, (fresh) => {
      draft = fresh as State;
      try {
        game.apply(draft, command, referee);
      } catch (error) {
        if (!(error instanceof AnswerNeeded)) throw error;
        ({ question } = error);
      }
    });
    if (question) return { outcome: 'asks', question, eventsSoFar: referee.events, stateSoFar: next };
    const patches = difference(state, next);
    return {
      outcome: 'done',
      // A value that was changed and then put back is no change.
      state: patches.redo.length > 0 ? next : state,
      entry: { ...referee.labels(), events: referee.events, ...patches },
    };
  } catch (error) {
    if (error instanceof Refusal) return refusedBy(error);
    if (error instanceof DiceNeeded) {
      return { outcome: 'needs', request: error.request, faces: error.faces, eventsSoFar: referee.events };
    }
    throw error;
  }
}

/** Why a command would be refused, or null. It stops at the first roll or question, so it gives nothing away. */
export function whyRefused<State extends GameState, Command>(
  game: Game<State, Command>,
  state: State,
  command: Command,
): Phrase | null {
  const result = step(game, state, command, { faces: [] });
  return result.outcome === 'refused' ? refusalPhrase(result) : null;
}
