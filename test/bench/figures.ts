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

/** A measurement whose aim is stated outright, such as a share of games won. */
export interface Rate {
  name: string;
  unit: string;
  value: number;
  /** At 95%. */
  interval?: [low: number, high: number];
  /** What was counted. */
  sample: string;
  aim?: string;
  /** Left out where the run was too short to say. */
  met?: boolean;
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

export function figureLine({
  name,
  unit,
  value,
  baseline,
  against,
  ratio,
  aim,
  met,
}: ReturnType<typeof judged>) {
  const verdict = aim === null ? '' : `; ${met ? 'meets' : 'MISSES'} the aim of ${Number(aim.toFixed(3))}`;
  return `${name}: ${value} ${unit}, ${ratio} times ${against} (${baseline} ${unit})${verdict}`;
}

export function rateLine({ name, unit, value, interval, sample, aim, met }: Rate) {
  const rounded = (number: number) => Number(number.toPrecision(3));
  const range = interval ? `${interval.map(rounded).join(' to ')}; ` : '';
  const verdict = met === undefined ? 'too short a run to judge' : met ? 'meets' : 'MISSES';
  return `${name}: ${rounded(value)} ${unit} (${range}${sample})${aim ? `; ${verdict} the aim: ${aim}` : ''}`;
}
