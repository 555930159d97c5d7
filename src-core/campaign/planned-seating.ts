import type { PlayerCommand } from '../games/skedaddle/by-hand/player-edits';
import { alliancesOf, NO_ENEMY } from '../games/skedaddle/state/alliances';
import { type Battle, MOST_PLAYERS, type Player } from '../games/skedaddle/state/battle-state';
import { playersOf, whyNotPlayerName } from '../games/skedaddle/state/players';
import type { Pace, Skill } from '../games/skedaddle/state/skills';

interface Named {
  id: string;
  name: string;
}

/** Who sits where, as a battle and the New battle form can both tell it. */
export interface SeatingChart {
  sides: (Named & { allianceId?: string; computer?: Skill })[];
  players?: Player[];
  figures: (Named & { sideId: string; playerId?: string })[];
  handsPerPlayer?: boolean;
  computerPace?: Pace;
}

interface SideSeats {
  players: (Named & { computer?: Skill })[];
  computer?: Skill;
  /** By name, so that they outlast changes to the posse. Whoever is not here is dealt. */
  owners: { name: string; playerId?: string }[];
  allianceId?: string;
}

/** Kept by the sides' places and apart from them, so that a warband or a scenario's force can take a place over. */
export interface PlannedSeating {
  sides: SideSeats[];
  handsPerPlayer: boolean;
  computerPace?: Pace;
  nextId: number;
}

type PlannedSides = readonly (Named & { posse: readonly { name: string }[] })[];

export function noSeating(): PlannedSeating {
  return { sides: [], handsPerPlayer: false, nextId: 0 };
}

function ownersOf(posse: readonly { name: string }[], seats?: SideSeats): (string | undefined)[] {
  if (!seats?.players.length) return [];
  const unclaimed = [...seats.owners];
  const owners = posse.map(({ name }) => {
    const at = unclaimed.findIndex((owner) => owner.name === name);
    return at < 0 ? undefined : unclaimed.splice(at, 1)[0]?.playerId;
  });
  const load = ({ id }: Named): number => owners.filter((owner) => owner === id).length;
  for (const index of owners.keys())
    owners[index] ??= seats.players.reduce((least, one) => (load(one) < load(least) ? one : least)).id;
  return owners;
}

export function chartOf(seating: PlannedSeating, sides: PlannedSides): SeatingChart {
  return {
    sides: sides.map(({ id, name }, index) => ({
      id,
      name,
      allianceId: seating.sides[index]?.allianceId,
      computer: seating.sides[index]?.computer,
    })),
    players: sides.flatMap(
      ({ id: sideId }, index) => seating.sides[index]?.players.map((player) => ({ ...player, sideId })) ?? [],
    ),
    figures: sides.flatMap(({ id: sideId, posse }, index) => {
      const owners = ownersOf(posse, seating.sides[index]);
      return posse.map(({ name }, at) => ({ id: `${sideId}:${at}`, name, sideId, playerId: owners[at] }));
    }),
    handsPerPlayer: seating.handsPerPlayer,
    computerPace: seating.computerPace,
  };
}

/** Gives the computer the seats of a new battle that it had in the form. */
export function seatComputers(battle: Battle, seating: PlannedSeating): Battle {
  battle.sides.forEach((side, index) => {
    const { computer, players = [] } = seating.sides[index] ?? {};
    if (computer) side.computer = computer;
    playersOf(battle, side.id).forEach((player, at) => {
      if (players[at]?.computer) player.computer = players[at].computer;
    });
  });
  if (seating.computerPace) battle.computerPace = seating.computerPace;
  return battle;
}

/** An alliance that is left with no enemy is broken up. */
export function removeSeats(seating: PlannedSeating, index: number, sidesLeft: number): void {
  seating.sides.splice(index, 1);
  const allies = seating.sides.filter(({ allianceId }) => allianceId === seating.sides[0]?.allianceId);
  if (allies.length === sidesLeft) for (const seats of allies) delete seats.allianceId;
}

/** Does to the form what the command would do to a battle, or says why not. */
export function editSeating(
  seating: PlannedSeating,
  sides: PlannedSides,
  command: PlayerCommand,
): string | null {
  while (seating.sides.length < sides.length) seating.sides.push({ players: [], owners: [] });
  const { players = [], figures, sides: parties } = chartOf(seating, sides);
  const seatsOf = (id?: string | null): SideSeats | undefined =>
    seating.sides[sides.findIndex((side) => side.id === id)];
  if (command.type === 'set-hands') {
    seating.handsPerPlayer = command.perPlayer;
    return null;
  }
  if (command.type === 'set-computer-pace') {
    seating.computerPace = command.pace ?? undefined;
    return null;
  }
  if (command.type === 'set-computer') {
    const player = seating.sides.flatMap((side) => side.players).find(({ id }) => id === command.seatId);
    const seat = player ?? seatsOf(command.seatId);
    if (seat) seat.computer = command.skill ?? undefined;
    return null;
  }
  const sideId =
    'sideId' in command ? command.sideId : players.find(({ id }) => id === command.playerId)?.sideId;
  const seats = seatsOf(sideId);
  if (!seats) return null;
  const pass = (isPassed: (figure: SeatingChart['figures'][number]) => boolean, to?: string): void => {
    seats.owners = figures
      .filter((figure) => figure.sideId === sideId)
      .map((figure) => ({ name: figure.name, playerId: isPassed(figure) ? to : figure.playerId }));
  };
  switch (command.type) {
    case 'add-player': {
      if (players.length >= MOST_PLAYERS) return `A battle has at most ${MOST_PLAYERS} players.`;
      const objection = whyNotPlayerName(players, command.name);
      if (objection) return objection;
      const [id, { figureIds = [] }] = [`player-${seating.nextId++}`, command];
      seats.players.push({ id, name: command.name.trim() });
      delete seats.computer;
      if (seats.owners.length > 0) pass((figure) => figureIds.includes(figure.id), id);
      return null;
    }
    case 'rename-player': {
      const others = players.filter(({ id }) => id !== command.playerId);
      const objection = whyNotPlayerName(others, command.name);
      const player = seats.players.find(({ id }) => id === command.playerId);
      if (player && !objection) player.name = command.name.trim();
      return objection;
    }
    case 'remove-player':
      seats.players = seats.players.filter(({ id }) => id !== command.playerId);
      if (seats.players.length < 2) seats.owners = [];
      else pass(({ playerId }) => playerId === command.playerId, command.heirId);
      return null;
    case 'assign-figures':
      pass(({ id }) => command.figureIds.includes(id), command.playerId);
      return null;
    case 'share-figures':
      seats.owners = [];
      return null;
    case 'set-alliance': {
      const ally = seatsOf(command.allySideId);
      const allianceId = ally && (ally.allianceId ?? String(seating.nextId++));
      const after = parties.map((side) =>
        side.id === sideId || side.id === command.allySideId ? { ...side, allianceId } : side,
      );
      if (alliancesOf(after).length < 2) return NO_ENEMY;
      for (const joiner of [seats, ally]) if (joiner) joiner.allianceId = allianceId;
      return null;
    }
  }
}
