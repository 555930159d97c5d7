import { produce } from 'immer';
import { joinPhrases, phrase, type Phrase, phraseText } from '../geometry/phrase';
import { type Chance, rollFaces } from './chance';
import { difference } from './difference';
import type { EventData, GameEvent, WhoDidWhat } from './events';
import { type DiceRequest, type Game, type GameState, type Referee, Refusal } from './game';
import { type Hearsay, hearsayEvent, type RealDice, standsInFor } from './hearsay';
import type { HistoryEntry } from './history';
import { chooseDefault, type Chooser, hasOption, NO_SUCH_OPTION, type Question } from './questions';

export interface StepOptions {
  /** The real dice typed so far, in the order asked. Given faces are used whatever the game's dice setting. */
  faces?: readonly RealDice[];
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
  private readonly realDice: RealDice[];
  /** What the last roll's faces stand in for, and how many of its rolls have been used. */
  private heard: { hearsay: Hearsay; used: number } | undefined;
  private answersUsed = 0;

  constructor(
    private readonly chance: () => Chance,
    private readonly options: StepOptions,
  ) {
    this.realDice = [...(options.faces ?? [])];
  }

  get knowsOnlyOutcome(): boolean {
    return this.heard?.hearsay.tells === 'outcome';
  }

  forgetOutcome(): void {
    this.heard = undefined;
  }

  roll(request: DiceRequest): number[] {
    if (request.count === 0) return [];
    const standIns = this.takeStandIns(request);
    if (standIns) return standIns;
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
    if (event.type === 'rolled' && this.heard) return;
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

  /** Hearsay lapses at a roll that it did not foresee, as after a card played in answer. */
  private takeStandIns(request: DiceRequest): number[] | undefined {
    const { heard } = this;
    const foreseen = heard?.hearsay.rolls[heard.used++];
    if (standsInFor(foreseen, request)) return [...foreseen.faces];
    this.heard = undefined;
    while (typeof this.realDice[0] === 'object') {
      const hearsay = this.realDice.shift() as Hearsay;
      const [first] = hearsay.rolls;
      if (!standsInFor(first, request)) continue;
      this.record(hearsayEvent(hearsay, request));
      this.heard = { hearsay, used: 1 };
      return [...first.faces];
    }
    return undefined;
  }

  private takeTypedFaces({ sides, count }: DiceRequest): number[] {
    const faces = this.realDice.splice(0, count).filter((die) => typeof die === 'number');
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

/** Runs a command with more real dice, to see what would come of them. Nothing is kept. */
export type Trial<State> = (
  more: readonly RealDice[],
  options?: Pick<StepOptions, 'rollTheRest'>,
) => StepResult<State>;

/** It looks past any objection that can be allowed, and gives each new question its default answer. */
export function trialOf<State extends GameState, Command>(
  game: Game<State, Command>,
  state: State,
  command: Command,
  { faces = [], answers }: StepOptions = {},
): Trial<State> {
  const fixed = { answers, waive: true, chooser: chooseDefault };
  return (more, options) => step(game, state, command, { ...options, ...fixed, faces: [...faces, ...more] });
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
