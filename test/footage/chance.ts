import seedrandom from 'seedrandom';

/** Every choice in the footage comes from one of these, so a seed always gives the same pictures. */
export function chanceFrom(seed: string) {
  const next = seedrandom(seed);
  const between = (low: number, high: number) => low + (high - low) * next();
  return {
    between,
    around: (most: number) => between(-most, most),
    whole: (low: number, high: number) => Math.floor(between(low, high + 1)),
    odds: (share: number) => next() < share,
    pick: <T>(choices: readonly T[]) => choices[Math.floor(next() * choices.length)],
    normal: (deviation: number) =>
      deviation * Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next()),
    turn: () => between(0, 2 * Math.PI),
  };
}

export type Chance = ReturnType<typeof chanceFrom>;
