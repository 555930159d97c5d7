import type { Sighting } from '../../src-core/camera/sighting';
import { type Change, PLAINLY_SEEN } from './story';
import { apart, type Spot } from './vectors';

export interface Mark {
  name: string;
  /** `missed`, `wrong` and `false` are all silently wrong. A `false` report, or a `needless` question, is of a figure that stood still. */
  verdict: 'right' | 'asked' | 'missed' | 'wrong' | 'false' | 'needless';
  /** How far from the truth it was put, where it was put anywhere. */
  inchesOff?: number;
}

/** Any farther from the truth, and the move is wrong, not just inexact. */
const RIGHT_WITHIN_INCHES = 0.5;

/**
 * Marks all that the camera said during one event. One wrong report spoils a move, even if a later one puts it right.
 * `unseen` gives the true spots of the figures that it already holds to be out of sight: it may find those at any time.
 */
export function marked(
  changes: Change[],
  sightings: Sighting[],
  unseen = new Map<string, Spot | null>(),
): Mark[] {
  const moved = sightings.flatMap((sighting) => sighting.moved);
  const gone = sightings.flatMap((sighting) => sighting.gone);
  const laidDown = sightings.flatMap((sighting) => sighting.laidDown);
  const doubts = sightings.flatMap((sighting) => sighting.doubts);
  const putAt = (name: string) => moved.filter(({ id }) => id === name).map(({ to }) => to);
  const isNear = (spot: Spot, truth?: Spot | null) =>
    Boolean(truth && apart(spot, truth) <= RIGHT_WITHIN_INCHES);

  const marks = changes.map(({ name, at, isLaidDown, inView }): Mark => {
    const spots = putAt(name);
    const inchesOff = at && spots.length > 0 ? apart(spots.at(-1)!, at) : undefined;
    const isWrong =
      spots.some((spot) => !isNear(spot, at)) ||
      (gone.includes(name) && inView >= PLAINLY_SEEN) ||
      (laidDown.includes(name) && !isLaidDown);
    if (isWrong) return { name, verdict: 'wrong', inchesOff };
    const isReported = isLaidDown ? laidDown.includes(name) : spots.length > 0 || gone.includes(name);
    const isNamed = doubts.some(({ guesses }) => guesses.some(({ id }) => id === name));
    if (isNamed || (!isReported && doubts.length > 0)) return { name, verdict: 'asked' };
    return { name, verdict: isReported ? 'right' : 'missed', inchesOff };
  });

  const changed = new Set(changes.map(({ name }) => name));
  for (const name of new Set([...moved.map(({ id }) => id), ...gone, ...laidDown])) {
    const isFound =
      unseen.has(name) &&
      !laidDown.includes(name) &&
      putAt(name).every((spot) => isNear(spot, unseen.get(name)));
    if (!changed.has(name) && !isFound) marks.push({ name, verdict: 'false' });
  }
  if (marks.every(({ verdict }) => verdict !== 'asked'))
    for (const { guesses } of doubts) marks.push({ name: guesses[0].id, verdict: 'needless' });
  return marks;
}
