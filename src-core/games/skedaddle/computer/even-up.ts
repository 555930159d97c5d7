import { sumOf } from '../../../numbers';
import { totalCents } from '../posse/prices';
import type { SideSetup } from '../turn/setup';
import { type Camp, campsOf, FORECAST_GAMES, isEven, unevenness, winsOf } from './chances';
import type { MatchUp } from './match-up';
import { changedPosse, changesOpenTo, type Freedom, MOST_CHANGES, type PosseChange } from './posse-changes';
import { addTally, type BattleTally } from './tally';

const TRIES_PER_CHANGE = 5;
const MOST_CHECKS = 3;
/** A trial goes on to its next batch only while it is this near to even. */
const BATCHES = [
  { games: 60, within: 0.12 },
  { games: 80, within: 0.07 },
  { games: 100, within: 0.04 },
];
/** A first guess at the log odds that a whole posse's price is worth. The trials correct it. */
const LOG_ODDS_PER_POSSE = 6;
const SEARCH_SEED = 'even-up';

type FixedMatchUp = MatchUp & { sides: SideSetup[] };

/** Plays `count` games from number `first`, as `playGames` does, wherever it likes. */
export type PlayGames = (
  matchUp: MatchUp,
  seed: string,
  first: number,
  count: number,
) => Promise<BattleTally>;

interface Trial {
  changes: PosseChange[];
  matchUp: FixedMatchUp;
  tally: BattleTally;
}

/** `tally` is from seeds that the search never saw. With no changes, nothing that was tried did better. */
export interface Proposal extends Trial {
  isEven: boolean;
}

export interface EvenUpStep {
  stage: 'trying' | 'checking';
  changes: PosseChange[];
}

interface Search {
  start: FixedMatchUp;
  camps: Camp[];
  open: PosseChange[];
  play: PlayGames;
  onstep: (step: EvenUpStep) => void;
  checked: Proposal[];
}

function nearest<Item extends Trial>({ camps }: Search, trials: readonly Item[]): Item | undefined {
  return trials.toSorted((one, other) => unevenness(one.tally, camps) - unevenness(other.tally, camps))[0];
}

async function tryOut(search: Search, changes: PosseChange[]): Promise<Trial & { isPromising: boolean }> {
  const { start, camps, play } = search;
  const sides = start.sides.map((side, place) => ({
    ...side,
    posse: changedPosse(side.posse, place, changes),
  }));
  const matchUp = { ...start, sides };
  search.onstep({ stage: 'trying', changes });
  const tally = await play(matchUp, SEARCH_SEED, 0, 0);
  for (const { games, within } of BATCHES) {
    addTally(tally, await play(matchUp, SEARCH_SEED, tally.games, games));
    if (unevenness(tally, camps) > within) return { changes, matchUp, tally, isPromising: false };
  }
  return { changes, matchUp, tally, isPromising: true };
}

async function check(search: Search, { changes, matchUp }: Trial): Promise<Proposal> {
  search.onstep({ stage: 'checking', changes });
  const tally = await search.play(matchUp, `check-${search.checked.length}`, 0, FORECAST_GAMES);
  const proposal = { changes, matchUp, tally, isEven: isEven(tally, search.camps) };
  search.checked.push(proposal);
  return proposal;
}

function isFinished({ checked }: Search): boolean {
  return checked.length >= MOST_CHECKS || checked.some((proposal) => proposal.isEven);
}

/** Tries changes on top of `base`, each priced nearest to what the trials so far say is needed. */
async function tryOneMore(search: Search, base: Trial): Promise<Trial[]> {
  const { start, camps } = search;
  const ranked = camps.toSorted((one, other) => winsOf(base.tally, one) - winsOf(base.tally, other));
  const [underdogs = [], favourites = []] = [ranked[0], ranked.at(-1)];
  const leadIn = (tally: BattleTally): number =>
    Math.log((winsOf(tally, favourites) + 0.5) / (winsOf(tally, underdogs) + 0.5));
  const untried = search.open.filter(
    ({ side, place, cents }) =>
      (cents > 0 ? underdogs : favourites).includes(side) &&
      !base.changes.some((made) => made.side === side && place !== null && made.place === place),
  );
  const lead = leadIn(base.tally);
  const posseCents = sumOf(start.sides, ({ posse }) => totalCents(start.rules, posse)) / camps.length;
  const size = ({ cents }: PosseChange): number => Math.abs(cents);
  const greatest = Math.max(...untried.map(size));
  const trials: Trial[] = [];
  let wantedCents = (lead * posseCents) / LOG_ODDS_PER_POSSE;
  let [spentCents, leadRemoved] = [0, 0];
  while (trials.length < TRIES_PER_CHANGE && !isFinished(search)) {
    const miss = (change: PosseChange): number => Math.abs(size(change) - Math.min(wantedCents, greatest));
    const change = untried.sort((one, other) => miss(one) - miss(other)).shift();
    if (!change) break;
    const tried = await tryOut(search, [...base.changes, change]);
    const trial = tried.isPromising ? await check(search, tried) : tried;
    trials.push(trial);
    // When even the dearest change leaves them three to one ahead, no single change will do.
    if (size(change) === greatest && leadIn(trial.tally) > Math.log(3)) break;
    spentCents += size(change);
    leadRemoved += lead - leadIn(trial.tally);
    wantedCents = leadRemoved > 0 ? (lead * spentCents) / leadRemoved : greatest;
  }
  return trials;
}

/**
 * Looks for one change that evens a match-up, then for a second on top of the best, and so on.
 * `tally` is its forecast, and `freedoms` says by side what may change.
 */
export async function evenUp(
  start: FixedMatchUp,
  tally: BattleTally,
  freedoms: readonly Freedom[],
  play: PlayGames,
  onstep: Search['onstep'],
): Promise<Proposal> {
  const camps = campsOf(start);
  const unchanged: Proposal = { changes: [], matchUp: start, tally, isEven: isEven(tally, camps) };
  if (unchanged.isEven || tally.draws === tally.games) return unchanged;
  const open = start.sides.flatMap((side, place) =>
    changesOpenTo(start.rules, side, place, freedoms[place] ?? 'none'),
  );
  const search: Search = { start, camps, open, play, onstep, checked: [] };
  const bests: Trial[] = [];
  while (bests.length < MOST_CHANGES && !isFinished(search)) {
    const best = nearest(search, await tryOneMore(search, bests.at(-1) ?? unchanged));
    if (!best) break;
    bests.push(best);
  }
  const closest = nearest(search, [unchanged, ...bests]);
  if (closest && closest !== unchanged && search.checked.length === 0) await check(search, closest);
  return nearest(search, [unchanged, ...search.checked]) ?? unchanged;
}
