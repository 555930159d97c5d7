import { type Sight, sightFrom } from './sight';
import type { Stance } from './sight-bodies';
import type { Barriers } from './sight-index';

const SLOTS = 512;

interface Remembered {
  question: number[];
  sight: Sight;
}

const recent = new WeakMap<Barriers, (Remembered | undefined)[]>();

function questionOf(looker: Stance, target: Stance): number[] {
  const numbers: number[] = [];
  for (const { base, elevationInches, eyeInches } of [looker, target]) {
    const { centre, lengthInches, widthInches, facingDegrees } = base;
    numbers.push(centre.x, centre.y, lengthInches, widthInches, facingDegrees, elevationInches, eyeInches);
  }
  return numbers;
}

function slotOf(question: readonly number[]): number {
  let hash = 0;
  for (const number of question) hash = Math.imul(hash ^ (number * 1e4), 0x9e3779b1) >>> 3;
  return (hash >>> 16) % SLOTS;
}

/** `sightFrom` with nobody in the way. Most figures stand still from one action to the next, so recent answers are kept. */
export function recentSight(barriers: Barriers, looker: Stance, target: Stance): Sight {
  let slots = recent.get(barriers);
  if (!slots) recent.set(barriers, (slots = Array<Remembered | undefined>(SLOTS)));
  const question = questionOf(looker, target);
  const slot = slotOf(question);
  const known = slots[slot];
  if (known?.question.every((number, at) => number === question[at])) return known.sight;
  const sight = sightFrom(barriers, looker, target, []);
  slots[slot] = { question, sight };
  return sight;
}
