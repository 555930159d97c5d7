/** Stretches of a line, in order and apart, as start, end, start, end. Flat, because a sweep keeps thousands. */
export type Spans = number[];

/** Takes a stretch out of the spans, in place. */
export function cutOut(spans: Spans, from: number, to: number): void {
  for (let index = spans.length - 2; index >= 0; index -= 2) {
    const start = spans[index] ?? 0;
    const end = spans[index + 1] ?? 0;
    if (end <= from) return;
    if (start >= to) continue;
    if (start < from && end > to) spans.splice(index + 1, 0, from, to);
    else if (start < from) spans[index + 1] = from;
    else if (end > to) spans[index] = to;
    else spans.splice(index, 2);
  }
}

export type Span = readonly [from: number, to: number];

export function pairsOf(spans: readonly number[]): Span[] {
  const pairs: Span[] = [];
  for (let index = 1; index < spans.length; index += 2)
    pairs.push([spans[index - 1] ?? 0, spans[index] ?? 0]);
  return pairs;
}

export function without(kept: readonly Span[], removed: readonly Span[]): Span[] {
  const spans: Spans = [];
  for (const [from, to] of kept) spans.push(from, to);
  for (const [from, to] of removed) cutOut(spans, from, to);
  return pairsOf(spans);
}

export function lengthOf(spans: readonly Span[]): number {
  return spans.reduce((total, [from, to]) => total + to - from, 0);
}
