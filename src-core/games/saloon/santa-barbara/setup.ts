import type { Chance } from '../../../engine/chance';
import type { Seat } from '../saloon-game';
import { randomCover } from './cover';
import { gangName, GANGS, type GangMatch, MOST_PER_GANG } from './state';
import type { Rules } from './rule-set';
import { readySheet } from './sheet';
import { sheetProblems } from './sheet-limits';
import { addFighter, addPlayer, type Entrant, smallerGang } from './waitlist';

export function whyNotReady(rules: Rules, entrants: readonly Entrant[]): string | null {
  for (const gang of GANGS) {
    const size = entrants.filter((entrant) => entrant.gang === gang).length;
    if (size === 0) return `The ${gangName(rules, gang)} need a player.`;
    if (size > MOST_PER_GANG)
      return `The ${gangName(rules, gang)} have ${size} players, and a gang takes ${MOST_PER_GANG}.`;
  }
  const sheets = entrants.map(({ sheet }) => sheet);
  const problems = entrants.flatMap(({ name, sheet }, index) =>
    sheetProblems(rules, sheet, sheets.slice(0, index)).map((problem) => `${name}’s sheet: ${problem}`),
  );
  return problems[0] ?? null;
}

/** The next to sit down, in the smaller gang and with a ready sheet. */
export function readyEntrant(rules: Rules, seat: Seat, seated: readonly Entrant[]): Entrant {
  const sheet = readySheet(
    rules,
    seated.map((other) => other.sheet),
    seated.length,
  );
  return { ...seat, gang: smallerGang(seated), sheet };
}

/** The entrants join in the order given. */
export function newMatch(
  rules: Rules,
  chance: Chance,
  entrants: readonly Entrant[],
  killsToWin: number | null,
): GangMatch {
  const match: GangMatch = {
    chance,
    rules,
    killsToWin,
    turn: 1,
    over: false,
    kills: [0, 0],
    players: [],
    fighters: [],
    waitlist: [],
    covers: [],
    lastIds: { player: 0, fighter: 0, cover: 0 },
  };
  for (const entrant of entrants) addFighter(match, addPlayer(match, entrant), entrant.sheet);
  match.covers = GANGS.flatMap((gang) =>
    Array.from({ length: rules.settings.coversPerGang.value }, () => randomCover(match, gang)),
  );
  return match;
}

/** A match's players with their latest sheets, to play again. */
export function entrantsOf(match: GangMatch): Entrant[] {
  const holders = [...match.fighters, ...match.waitlist];
  return match.players.flatMap(({ id, name, computer, gang }) =>
    holders.filter(({ playerId }) => playerId === id).map(({ sheet }) => ({ name, computer, gang, sheet })),
  );
}
