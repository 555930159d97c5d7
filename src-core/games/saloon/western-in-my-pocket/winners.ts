import type { Pocket, Sheriff } from './state';

/** The sheriffs of the won games, latest first. One who won again is listed only as they last stood. */
export function winnersOf(games: readonly Pocket[]): Sheriff[] {
  const winners = games
    .filter(({ phase }) => phase.kind === 'won')
    .map(({ sheriff }) => ({ ...sheriff, wins: sheriff.wins + 1 }));
  const grewInto = (earlier: Sheriff, later: Sheriff): boolean =>
    earlier.name === later.name &&
    earlier.trait === later.trait &&
    earlier.skills.every((skill) => later.skills.includes(skill));
  return winners.filter(
    (winner, index) =>
      !winners.some(
        (other, at) =>
          grewInto(winner, other) && (other.wins > winner.wins || (other.wins === winner.wins && at < index)),
      ),
  );
}
