const MOST_INTERVALS = 5;

/** Round whole numbers that span zero and every value. */
export function axisTicks(values: readonly number[]): number[] {
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const rough = Math.max(1, (most - least) / MOST_INTERVALS);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const interval = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10);
  const first = Math.floor(least / interval);
  return Array.from(
    { length: Math.ceil(most / interval) - first + 1 },
    (_, index) => (first + index) * interval,
  );
}

/** Moves labels, given from the top down, a gap apart and no lower than the bottom. */
export function spreadLabels(
  wantedPixels: readonly number[],
  gapPixels: number,
  bottomPixels: number,
): number[] {
  let last = -Infinity;
  return wantedPixels.map((wanted, index) => {
    last = Math.max(wanted, last + gapPixels);
    return Math.min(last, bottomPixels - (wantedPixels.length - 1 - index) * gapPixels);
  });
}
