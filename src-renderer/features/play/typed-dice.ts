/** The dice still wanted for one roll. */
export interface Wanted {
  sides: number;
  count: number;
}

/** What the keys typed so far come to. */
export interface TypedDice {
  /** The faces that are beyond doubt. */
  faces: readonly number[];
  /** The digits after them, which the next key may yet give another meaning. */
  digits: string;
  /** A face that this die lacks: a sign that the wrong die was rolled. */
  stray?: number;
}

/** A lone 0 is ten, as on a real D10. */
function faceOf(digits: string): number {
  return digits === '0' ? 10 : Number(digits);
}

/** Every way to read the digits as no more dice than are wanted, those with the fewest dice first. */
export function readingsOf(digits: string, { sides, count }: Wanted): number[][] {
  if (digits === '') return [[]];
  if (count === 0) return [];
  const longest = digits.startsWith('0') ? 1 : Math.min(digits.length, String(sides).length);
  return Array.from({ length: longest }, (_, shorter) => longest - shorter)
    .flatMap((length) => {
      const face = faceOf(digits.slice(0, length));
      const rests = face <= sides ? readingsOf(digits.slice(length), { sides, count: count - 1 }) : [];
      return rests.map((rest) => [face, ...rest]);
    })
    .sort((first, second) => first.length - second.length);
}

/** Digits become faces as soon as they can be read in only one way, and never by a guess. */
export function withDigit(waiting: string, digit: string, wanted: Wanted): TypedDice {
  const digits = waiting + digit;
  const [reading, other] = readingsOf(digits, wanted);
  if (!reading) {
    const isOneFace = wanted.count === 1;
    return { faces: [], digits: isOneFace ? '' : waiting, stray: faceOf(isOneFace ? digits : digit) };
  }
  if (other) return { faces: [], digits };
  const last = String(reading.at(-1));
  const mayGrow = digits.endsWith(last) && Number(last) * 10 <= wanted.sides;
  return mayGrow ? { faces: reading.slice(0, -1), digits: last } : { faces: reading, digits: '' };
}

/** What Enter or a space makes of the digits: the numbers as they were written, or null where even that is in doubt. */
export function asWritten(digits: string, wanted: Wanted): number[] | null {
  const [reading, other] = readingsOf(digits, wanted);
  return reading && reading.length !== other?.length ? reading : null;
}
