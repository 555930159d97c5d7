import type { Referee } from '../../../engine/game';
import type { Phrase } from '../../../geometry/phrase';
import type { Reading } from './measuring';

/** Something about the real table that only the players can see. */
export interface Unknown {
  question: Phrase;
  /** The same for every question about one distance, one line of sight or one figure's cover. */
  topic: string;
  /** For a distance, the most that it may be. */
  inches?: number;
}

/** Puts a question about the real table to the players. With none, as for odds, what is unknown does not count. */
export type Ask = (unknown: Unknown) => boolean;

/** A topic is true from `trueFrom` inches up, and false from `falseFrom` down. One with no length is asked at 0. */
type Known = Map<string, { trueFrom?: number; falseFrom?: number }>;

/** A referee lasts for one step, and nothing is asked in a step before its figure has moved. */
const knownTo = new WeakMap<Referee, Known>();

export const TOPICS = {
  distance: (oneId: string, otherId: string): string => `distance ${[oneId, otherId].sort().join(' ')}`,
  nearest: (figureId: string, otherIds: string[]): string => `nearest ${figureId} ${otherIds.join(' ')}`,
  sight: (viewerId: string, seenId: string): string => `sight ${viewerId} ${seenId}`,
  cover: (coveredId: string, againstId: string): string => `cover ${coveredId} ${againstId}`,
};

function learn(referee: Referee, topic: string, isTrue: boolean, inches = 0): void {
  const known = knownTo.get(referee) ?? (new Map() as Known);
  known.set(topic, { ...known.get(topic), [isTrue ? 'trueFrom' : 'falseFrom']: inches });
  knownTo.set(referee, known);
}

/** What the players said in order to shoot is not asked again. */
export function learnFromShot(
  referee: Referee,
  shooterId: string,
  targetId: string,
  reading: Reading = {},
): void {
  const { inches, cover = 'none' } = reading;
  learn(referee, TOPICS.sight(shooterId, targetId), cover !== 'blocked');
  learn(referee, TOPICS.cover(targetId, shooterId), cover !== 'none');
  if (inches === undefined) return;
  const distance = TOPICS.distance(shooterId, targetId);
  learn(referee, distance, false, Infinity);
  learn(referee, distance, true, inches);
}

/** Asks only what does not follow from the step's earlier answers. */
export function askPlayers(referee: Referee): Ask {
  return ({ question, topic, inches = 0 }) => {
    const { trueFrom = Infinity, falseFrom = -Infinity } = knownTo.get(referee)?.get(topic) ?? {};
    if (inches >= trueFrom) return true;
    if (inches <= falseFrom) return false;
    const answer = referee.choose({
      seatId: null,
      text: question,
      options: [
        { id: 'no', label: 'No' },
        { id: 'yes', label: 'Yes' },
      ],
    });
    learn(referee, topic, answer === 'yes', inches);
    return answer === 'yes';
  };
}
