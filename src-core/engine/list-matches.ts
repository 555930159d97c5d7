/** An item's index in a list before a change, and after it. */
export type ListMatch = [from: number, to: number];

/** The longest chain whose `from` rises, by patience sorting, so a shuffled pile costs n log n. */
function longestInOrder(matches: readonly ListMatch[]): ListMatch[] {
  type Link = { match: ListMatch; previous: Link | undefined };
  const ends: Link[] = [];
  for (const match of matches) {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as Link).match[0] < match[0]) low = middle + 1;
      else high = middle;
    }
    ends[low] = { match, previous: ends[low - 1] };
  }
  const chain: ListMatch[] = [];
  for (let link = ends.at(-1); link; link = link.previous) chain.push(link.match);
  return chain.reverse();
}

/** The keys that stay, in order. Every other was removed, added or moved. */
export function listMatches(before: readonly unknown[], after: readonly unknown[]): ListMatch[] {
  const places = new Map<unknown, number[]>();
  for (let from = before.length - 1; from >= 0; from--) {
    const known = places.get(before[from]);
    if (known) known.push(from);
    else places.set(before[from], [from]);
  }
  const matches: ListMatch[] = [];
  after.forEach((key, to) => {
    const from = places.get(key)?.pop();
    if (from !== undefined) matches.push([from, to]);
  });
  return longestInOrder(matches);
}
