import seedrandom from 'seedrandom';
import { step } from '../../../../src-core/engine/step';
import { skedaddle } from '../../../../src-core/games/skedaddle/game';
import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
import { randomPlayer } from './random-player';

export const PLAYER_COMMAND_TYPES = [
  'add-player',
  'rename-player',
  'remove-player',
  'assign-figures',
  'share-figures',
  'set-hands',
  'set-alliance',
  'set-computer',
  'set-computer-pace',
] as const;

export type PlayerCommandType = (typeof PLAYER_COMMAND_TYPES)[number];

/** Every card in any of a side's hands, side by side. */
export function heldBySides({ sides, players = [] }: Battle): string[][] {
  return sides.map(({ id, specials }) =>
    [specials.hand, ...players.map(({ sideId, hand = [] }) => (sideId === id ? hand : []))].flat().sort(),
  );
}

/** Three players, two, one, none and so on down the sides, each with a hand. The first and third sides are allies. */
export function withPlayers(battle: Battle, seed: string): Battle {
  const commands = [
    ...battle.sides.flatMap(({ id: sideId }, index) => [
      ...Array.from({ length: 3 - (index % 4) }, (_, seat) => ({
        type: 'add-player',
        sideId,
        name: `${seed} ${index}${seat}`,
      })),
      { type: 'share-figures', sideId },
    ]),
    { type: 'set-hands', perPlayer: true },
    { type: 'set-alliance', sideId: 'side-3', allySideId: 'side-1' },
  ];
  return commands.reduce((state, command) => step(skedaddle, state, command).state ?? state, battle);
}

/** `randomPlayer`, who also reseats the table now and then, and plays from the players' own hands. */
export function randomClubPlayer(seed: string): ReturnType<typeof randomPlayer> {
  const [usual, random] = [randomPlayer(seed), seedrandom(`${seed} club`)];
  const pick = (items) => items[Math.floor(random() * items.length)];
  return (battle) => {
    const { command, waive } = usual(battle);
    const side = battle.sides.find(({ id }) => id === command.sideId) ?? pick(battle.sides);
    const team = battle.players?.filter(({ sideId }) => sideId === side.id) ?? [];
    const [sideId, playerId, name] = [side.id, pick(team)?.id, `Player ${Math.floor(random() * 1e6)}`];
    const figureIds = battle.figures
      .filter((figure) => figure.sideId === sideId && random() < 0.5)
      .map(({ id }) => id);
    const other = battle.figures.filter((figure) => figure.sideId === sideId && figure.playerId !== playerId);
    const seating: Record<PlayerCommandType, object> = {
      'add-player': { sideId, name, figureIds },
      'rename-player': { playerId: playerId ?? 'none', name },
      'remove-player': { playerId: playerId ?? 'none', heirId: pick([undefined, pick(team)?.id]) },
      'assign-figures': { playerId: playerId ?? 'none', figureIds: [pick(other)?.id ?? 'none'] },
      'share-figures': { sideId },
      'set-hands': { perPlayer: !battle.handsPerPlayer },
      'set-computer': {
        seatId: playerId ?? sideId,
        skill: (team.find(({ id }) => id === playerId) ?? side).computer ? null : 'gunhand',
      },
      'set-computer-pace': { pace: battle.computerPace ? null : 'fast' },
      'set-alliance': {
        sideId,
        allySideId: side.allianceId ? null : pick(battle.sides.filter(({ id }) => id !== sideId)).id,
      },
    };
    if (random() < 0.15) {
      const type = pick(PLAYER_COMMAND_TYPES);
      return { command: { type, ...seating[type] }, waive };
    }
    if (command.type === 'edit-figure' || command.type === 'note')
      return {
        command: { type: 'edit-figure', figureId: pick(battle.figures).id, changes: { sideId } },
        waive,
      };
    if (command.type === 'play-special')
      return {
        command: { ...command, cardId: pick(heldBySides(battle)[battle.sides.indexOf(side)]) ?? 'none' },
        waive,
      };
    const isForAHand = ['draw-special', 'move-special', 'ask-again', 'add-figure'].includes(command.type);
    return { command: isForAHand && playerId ? { ...command, playerId } : command, waive };
  };
}
