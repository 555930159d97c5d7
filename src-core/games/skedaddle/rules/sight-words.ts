import type { Cause, Sight } from '../../../table/sight';
import { isLoneOpening, theName } from '../../../table/terrain-naming';

export const COVER_WORDS: Record<Sight['cover'], string> = {
  none: 'clear',
  soft: 'soft cover',
  hard: 'hard cover',
  blocked: 'blocked',
};

/** "the Saloon’s shut door". */
export function causeWords({ barrier: { piece, part } }: Cause): string {
  if (part === 'someone') return piece.name;
  if (isLoneOpening(piece) && part !== 'wall') return `the ${part}`;
  return part === 'body' ? theName(piece) : `${theName(piece)}’s ${part}`;
}

const JOINING_WORDS: Record<Sight['cover'], string> = {
  none: ', touching',
  soft: ' from',
  hard: ' from',
  blocked: ' by',
};

/** "hard cover from the Saloon’s window". */
export function verdictWords({ cover, cause }: Sight): string {
  return COVER_WORDS[cover] + (cause ? `${JOINING_WORDS[cover]} ${causeWords(cause)}` : '');
}
