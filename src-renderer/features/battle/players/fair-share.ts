/** What a newcomer takes from the busiest players, last figures first, to have as many as an even deal would give. */
export function fairShare(holdings: readonly (readonly string[])[]): string[] {
  const left = holdings.map((ids) => [...ids]);
  const count = Math.floor(left.flat().length / (left.length + 1));
  return Array.from({ length: count }).flatMap(() =>
    left.reduce((most, ids) => (ids.length >= most.length ? ids : most)).splice(-1),
  );
}
