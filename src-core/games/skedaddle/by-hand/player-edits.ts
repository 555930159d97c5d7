import { z } from 'zod';
import { byType } from '../../../engine/command-schema';
import type { Referee } from '../../../engine/game';
import { newId } from '../../../engine/ids';
import { mention, tell } from '../events/tell';
import { allianceOf, alliancesOf, areAllied, NO_ENEMY } from '../state/alliances';
import { type Battle, MOST_PLAYERS, type Player } from '../state/battle-state';
import { figureOf, posseOf, sideOf } from '../state/pieces';
import { type Pace, paceSchema, skillSchema } from '../state/skills';
import { figuresOfSeat, findPlayer, playerOf, playersOf, whyNotPlayerName } from '../state/players';
import { dealFigures, findOwner, keepingHands, leastBusyPlayer } from '../turn/sharing-out';

const id = z.string();

export const playerCommandSchema = z.lazy(() =>
  byType({
    /** A side's first player takes all its figures, and a later one those named. */
    'add-player': { name: z.string(), sideId: id, figureIds: z.array(id).optional() },
    'rename-player': { playerId: id, name: z.string() },
    /** Figures and hand pass to the heir, a team-mate: by default the one with fewest figures. */
    'remove-player': { playerId: id, heirId: id.optional() },
    'assign-figures': { playerId: id, figureIds: z.array(id) },
    /** Evenly among the side's players. */
    'share-figures': { sideId: id },
    'set-hands': { perPlayer: z.boolean() },
    /** Joins that side's alliance, or with null stands alone. */
    'set-alliance': { sideId: id, allySideId: id.nullable() },
    /** With no skill, a person plays the seat. */
    'set-computer': { seatId: id, skill: skillSchema.nullable() },
    'set-computer-pace': { pace: paceSchema.nullable() },
  }),
);

export type PlayerCommand = z.infer<typeof playerCommandSchema>;
type Given<Type> = Extract<PlayerCommand, { type: Type }>;

function checkedName(others: readonly Player[], referee: Referee, typed: string): string {
  const objection = whyNotPlayerName(others, typed);
  return objection ? referee.refuse(objection) : typed.trim();
}

function tellFigures(battle: Battle, referee: Referee, player: Player): void {
  const figures = figuresOfSeat(battle, player.id).map(mention);
  if (figures.length > 0) tell(referee, { kind: 'figures-assigned', player: mention(player), figures });
}

function assignFigures(battle: Battle, referee: Referee, player: Player, figureIds: readonly string[]): void {
  const figures = figureIds.map((figureId) => figureOf(battle, figureId));
  const stranger = figures.find(({ sideId }) => sideId !== player.sideId);
  if (stranger) referee.refuse(`${stranger.name} is not on ${player.name}’s side.`);
  if (figures.every(({ playerId }) => playerId === player.id)) return;
  for (const figure of figures) figure.playerId = player.id;
  tellFigures(battle, referee, player);
}

function addPlayer(
  battle: Battle,
  referee: Referee,
  { name, sideId, figureIds = [] }: Given<'add-player'>,
): void {
  const [side, others] = [sideOf(battle, sideId), battle.players ?? []];
  if (others.length >= MOST_PLAYERS) referee.refuse(`A battle has at most ${MOST_PLAYERS} players.`);
  const player = { id: newId(battle, 'player'), name: checkedName(others, referee, name), sideId };
  const unowned = playersOf(battle, sideId).length === 0 ? posseOf(battle, sideId) : [];
  keepingHands(battle, () => (battle.players ??= []).push(player));
  delete side.computer;
  tell(referee, { kind: 'player-joined', player: mention(player), side: mention(side) });
  assignFigures(battle, referee, player, [...unowned.map((figure) => figure.id), ...figureIds]);
}

function renamePlayer(battle: Battle, referee: Referee, player: Player, name: string): void {
  const was = player.name;
  const others = battle.players?.filter((other) => other.id !== player.id) ?? [];
  player.name = checkedName(others, referee, name);
  if (player.name !== was) tell(referee, { kind: 'player-renamed', player: mention(player), was });
}

/** The last player of a side leaves everything to the side itself. */
function removePlayer(battle: Battle, referee: Referee, { playerId, heirId }: Given<'remove-player'>): void {
  const leaver = playerOf(battle, playerId);
  const side = sideOf(battle, leaver.sideId);
  keepingHands(battle, () => {
    battle.players = battle.players?.filter((player) => player.id !== playerId);
    if (battle.players?.length === 0) delete battle.players;
    const heir =
      heirId === undefined
        ? leastBusyPlayer(battle, side.id)
        : playersOf(battle, side.id).find((player) => player.id === heirId);
    if (heirId !== undefined && !heir) referee.refuse(`${leaver.name} can only hand over to a team-mate.`);
    for (const figure of figuresOfSeat(battle, playerId)) findOwner(battle, figure, heir?.id);
    if (leaver.hand?.length) {
      (heir?.hand ?? side.specials.hand).push(...leaver.hand);
      delete (heir ?? side).passesInTurn;
    }
    tell(referee, { kind: 'player-left', player: mention(leaver), heir: mention(heir ?? side) });
  });
}

function shareFigures(battle: Battle, referee: Referee, sideId: string): void {
  const [side, players] = [sideOf(battle, sideId), playersOf(battle, sideId)];
  if (players.length === 0) referee.refuse(`Add a player to ${side.name} first.`);
  referee.label(`Share out ${side.name}`);
  dealFigures(battle, sideId);
  for (const player of players) tellFigures(battle, referee, player);
}

function setHands(battle: Battle, referee: Referee, perPlayer: boolean): void {
  if (perPlayer === (battle.handsPerPlayer ?? false)) return;
  keepingHands(battle, () => {
    if (perPlayer) battle.handsPerPlayer = true;
    else delete battle.handsPerPlayer;
  });
  tell(referee, { kind: 'hands-set', perPlayer });
}

function setAlliance(battle: Battle, referee: Referee, { sideId, allySideId }: Given<'set-alliance'>): void {
  const side = sideOf(battle, sideId);
  const ally = allySideId === null ? undefined : sideOf(battle, allySideId);
  if (ally ? areAllied(battle, sideId, ally.id) : side.allianceId === undefined) return;
  const former = allianceOf(battle, sideId);
  for (const leaver of former.length > 2 ? [side] : former) delete leaver.allianceId;
  if (!ally) return tell(referee, { kind: 'alliance-left', side: mention(side) });
  side.allianceId = ally.allianceId ??= newId(battle, 'alliance');
  if (alliancesOf(battle.sides).length < 2) referee.refuse(NO_ENEMY);
  tell(referee, { kind: 'allied', sides: allianceOf(battle, sideId).map(mention) });
}

function setComputer(battle: Battle, referee: Referee, { seatId, skill }: Given<'set-computer'>): void {
  const seat = findPlayer(battle, seatId) ?? sideOf(battle, seatId);
  if (playersOf(battle, seatId).length > 0) referee.refuse(`Choose one of the players of ${seat.name}.`);
  if (skill === (seat.computer ?? null)) return;
  if (skill) seat.computer = skill;
  else delete seat.computer;
  tell(referee, { kind: 'computer-set', seat: mention(seat), skill });
}

function setComputerPace(battle: Battle, referee: Referee, pace: Pace | null): void {
  if (pace === (battle.computerPace ?? null)) return;
  if (pace) battle.computerPace = pace;
  else delete battle.computerPace;
  tell(referee, { kind: 'computer-pace-set', pace });
}

export function applyPlayerCommand(battle: Battle, referee: Referee, command: PlayerCommand): void {
  switch (command.type) {
    case 'add-player':
      return addPlayer(battle, referee, command);
    case 'rename-player':
      return renamePlayer(battle, referee, playerOf(battle, command.playerId), command.name);
    case 'remove-player':
      return removePlayer(battle, referee, command);
    case 'assign-figures':
      return assignFigures(battle, referee, playerOf(battle, command.playerId), command.figureIds);
    case 'share-figures':
      return shareFigures(battle, referee, command.sideId);
    case 'set-hands':
      return setHands(battle, referee, command.perPlayer);
    case 'set-alliance':
      return setAlliance(battle, referee, command);
    case 'set-computer':
      return setComputer(battle, referee, command);
    case 'set-computer-pace':
      return setComputerPace(battle, referee, command.pace);
  }
}
