/** One measurement beside its baseline from the same run. */
export interface Figure {
  name: string;
  unit: string;
  value: number;
  baseline: number;
  /** What the baseline is. */
  against: string;
  /** The highest `value / baseline` that meets the aim, or null where there is none. */
  aim: number | null;
}

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((first, second) => first - second)[Math.ceil(samples.length * share) - 1];
}

export const median = (samples: number[]) => percentile(samples, 0.5);

export function judged({ value, baseline, ...figure }: Figure) {
  const rounded = (number: number) => Number(number.toFixed(2));
  const ratio = value / baseline;
  const met = figure.aim === null ? null : ratio <= figure.aim;
  return {
    ...figure,
    value: rounded(value),
    baseline: rounded(baseline),
    ratio: Number(ratio.toPrecision(3)),
    met,
  };
}
