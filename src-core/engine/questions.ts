import type { Phrase } from '../geometry/phrase';
import type { Viewer } from './seats';

export interface QuestionOption {
  id: string;
  label: string;
  /** More to read before choosing, such as a card's text. */
  detail?: Phrase;
  /** Of a private question: anyone may see it, since it is offered whatever the seat holds. */
  isOpen?: boolean;
}

export interface Question {
  /** Null asks the players together, as for a reading of the tape. */
  seatId: string | null;
  /** Where it is put to a side whose players share it: their seats, any of which may answer. */
  sharedBy?: string[];
  /** Everyone sees this, even where the options are private. */
  text: Phrase;
  /** The first is the default. Of a private question it is the pass, which anyone may see. */
  options: [QuestionOption, ...QuestionOption[]];
  isPrivate?: boolean;
  /** The game's own data on what is happening, for a computer player. Everyone sees it. */
  about?: unknown;
}

/** Answers with an option's id, where no player is there to ask. */
export type Chooser = (question: Question) => string;

export const chooseDefault: Chooser = ({ options }) => options[0].id;

export const NO_SUCH_OPTION = 'That is not one of the choices.';

export function hasOption({ options }: Question, optionId: string): boolean {
  return options.some(({ id }) => id === optionId);
}

/** The options that the shared screen may show. */
export function openOptions({ options, isPrivate }: Question): Question['options'] {
  const [first, ...others] = options;
  return isPrivate ? [first, ...others.filter(({ isOpen }) => isOpen)] : options;
}

export function isAskedOf({ seatId, sharedBy }: Question, viewer: Viewer): boolean {
  return sharedBy ? sharedBy.some((id) => id === viewer) : seatId === viewer;
}

export function questionView(question: Question, viewer: Viewer): Question {
  return isAskedOf(question, viewer) ? question : { ...question, options: openOptions(question) };
}
