/** One option for each chooser, and their total cost. */
export interface Assignment<Option> {
  chosen: Option[];
  cost: number;
}

/** Past this many steps the best so far must do. Only a table that is changed all over gets there. */
const MOST_STEPS = 20_000;

/** The cheapest way to take one option from each list with no two in conflict, by branch and bound. Null if there is none. */
export function cheapest<Option extends { cost: number }>(
  lists: readonly (readonly Option[])[],
  conflict: (one: Option, other: Option) => boolean,
): Assignment<Option> | null {
  let leader: Assignment<Option> | null = null;
  let steps = 0;
  const chosen: Option[] = [];

  function choose(open: { place: number; options: Option[] }[], cost: number): void {
    const least = open.reduce((total, { options }) => total + (options[0]?.cost ?? Infinity), cost);
    if (least >= (leader?.cost ?? Infinity) || (leader && steps++ > MOST_STEPS)) return;
    const [next, ...rest] = open;
    if (!next) {
      leader = { chosen: [...chosen], cost };
      return;
    }
    for (const option of next.options) {
      chosen[next.place] = option;
      choose(
        rest.map(({ place, options }) => ({
          place,
          options: options.filter((other) => !conflict(option, other)),
        })),
        cost + option.cost,
      );
    }
  }

  const open = lists.map((options, place) => ({
    place,
    options: [...options].sort((one, other) => one.cost - other.cost),
  }));
  choose(
    open.sort((one, other) => (one.options[0]?.cost ?? 0) - (other.options[0]?.cost ?? 0)),
    0,
  );
  return leader;
}
