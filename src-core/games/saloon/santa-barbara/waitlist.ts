import { rulesOf } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { nameSchema } from '../../../reading/names';
import type { Seat } from '../saloon-game';
import {
  type Fighter,
  fighterOf,
  type Gang,
  gangName,
  type GangMatch,
  MOST_PER_GANG,
  type Player,
  playerOf,
  takenNames,
  waitlistEntry,
} from './state';
import { byId } from './rule-set';
import { freshName, fullHealth, fullSpare, type Sheet, sheetFrom } from './sheet';
import { sheetProblems } from './sheet-limits';

export interface Entrant extends Seat {
  gang: Gang;
  sheet: Sheet;
}

export function addPlayer(match: GangMatch, { name, computer, gang }: Entrant): Player {
  const player = { id: ++match.lastIds.player, name: name.trim(), computer, gang, kills: 0, deaths: 0 };
  match.players.push(player);
  return player;
}

export function addFighter(match: GangMatch, player: Player, sheet: Sheet): void {
  const rules = rulesOf(match);
  match.fighters.push({
    id: ++match.lastIds.fighter,
    playerId: player.id,
    gang: player.gang,
    sheet: sheetFrom(sheet, sheet.name.trim()),
    health: fullHealth(rules, sheet),
    loaded: byId(rules.weapons, sheet.weapon).rounds,
    spare: fullSpare(rules, sheet),
    usedItems: [],
    aimingAt: null,
    coverId: null,
    running: false,
    order: null,
  });
}

function removeFighter(match: GangMatch, { id }: Fighter): void {
  match.fighters.splice(
    match.fighters.findIndex((fighter) => fighter.id === id),
    1,
  );
  for (const fighter of match.fighters) if (fighter.aimingAt === id) fighter.aimingAt = null;
}

export function sendToWaitlist(match: GangMatch, fighter: Fighter): void {
  match.waitlist.push({
    playerId: fighter.playerId,
    sheet: sheetFrom(fighter.sheet, fighter.sheet.name),
    ready: false,
  });
  (match.retiredNames ??= []).push(fighter.sheet.name);
  removeFighter(match, fighter);
}

/** Brings in everyone who has handed in a sheet. */
export function admitWaiting(match: GangMatch, referee: Referee): void {
  const ready = match.waitlist.filter((entry) => entry.ready);
  if (ready.length > 0) match.waitlist = match.waitlist.filter((entry) => !entry.ready);
  for (const entry of ready) {
    const player = playerOf(match, entry);
    addFighter(match, player, entry.sheet);
    referee.tell(
      `${entry.sheet.name} (${player.name}) rides in for the ${gangName(rulesOf(match), player.gang)}.`,
      {
        kind: 'roster',
      },
    );
  }
}

/** Once actions are posted, a newcomer could shoot first at people who had no chance to answer, so waits a turn. */
export function isTurnUnderWay(match: GangMatch): boolean {
  return match.fighters.some(({ order }) => order !== null);
}

/** The sheet that is already handed in, or else the last one played, under a new name. */
export function suggestedSheet(match: GangMatch, { sheet, ready }: GangMatch['waitlist'][number]): Sheet {
  const name = ready ? sheet.name : freshName(match.rules, takenNames(match, null), match.lastIds.fighter);
  return sheetFrom(sheet, name);
}

export function handInSheet(match: GangMatch, playerId: number, sheet: Sheet, referee: Referee): void {
  const entry = waitlistEntry(match, playerId);
  if (!entry) referee.refuse('Only a player on the waitlist takes a new sheet.');
  const [problem] = sheetProblems(rulesOf(match), sheet, takenNames(match, playerId));
  if (problem) referee.refuse(problem);
  entry.sheet = sheetFrom(sheet, sheet.name.trim());
  entry.ready = true;
  if (isTurnUnderWay(match)) referee.tell(`${entry.sheet.name} will ride in after this turn.`);
  else admitWaiting(match, referee);
}

export function whyNotJoining(
  match: GangMatch,
  { name, gang }: Pick<Entrant, 'name' | 'gang'>,
): string | null {
  if (name.trim() === '') return 'Give the player a name.';
  if (!nameSchema.safeParse(name.trim()).success)
    return `A name has at most ${nameSchema.maxLength} characters.`;
  if (match.players.some((player) => player.name === name.trim()))
    return `${name.trim()} is already playing.`;
  const isFull = match.players.filter((player) => player.gang === gang).length >= MOST_PER_GANG;
  return isFull ? `The ${gangName(rulesOf(match), gang)} are full: a gang takes ${MOST_PER_GANG}.` : null;
}

export function join(match: GangMatch, entrant: Entrant, referee: Referee): void {
  const reason = whyNotJoining(match, entrant);
  if (reason) referee.refuse(reason);
  const { id } = addPlayer(match, entrant);
  match.waitlist.push({ playerId: id, sheet: entrant.sheet, ready: true });
  handInSheet(match, id, entrant.sheet, referee);
}

export function leave(match: GangMatch, playerId: number, referee: Referee): void {
  const player =
    match.players.find(({ id }) => id === playerId) ?? referee.refuse('That player is not in the match.');
  if (match.players.every(({ id, gang }) => id === playerId || gang !== player.gang)) {
    referee.refuse(
      `${player.name} is the last of the ${gangName(rulesOf(match), player.gang)}. Add a player first, or end the match.`,
    );
  }
  referee.tell(`${player.name} leaves the match.`, { kind: 'roster' });
  const fighter = fighterOf(match, playerId);
  if (fighter) removeFighter(match, fighter);
  match.waitlist = match.waitlist.filter((entry) => entry.playerId !== playerId);
  match.players = match.players.filter(({ id }) => id !== playerId);
}

/** The gang that a newcomer should join to keep the sides even. */
export function smallerGang(players: readonly { gang: Gang }[]): Gang {
  return players.filter(({ gang }) => gang === 0).length * 2 > players.length ? 1 : 0;
}
