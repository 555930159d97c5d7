import { WATCHER } from '../../../engine/seats';
import { freshChance } from '../../../engine/chance';
import type { GameSummary } from '../../../engine/game';
import { computerSeats, saloonGame, seatsInOrder, whyNotPlace } from '../saloon-game';
import { applyCommand, type GunBattleCommand, gunBattleCommandSchema } from './commands';
import { chooseCommand } from './computer';
import { seatView } from './view';
import { newGunBattle } from './setup';
import { deciderOf, type GunBattle, gunBattleSchema, playerAt, PLAYERS, winnerOf } from './state';

const NAME = 'Raging Gun Battle';

function summarize(state: GunBattle): GameSummary {
  const winner = winnerOf(state);
  if (winner !== null)
    return { title: NAME, progress: `${playerAt(state, winner).name} wins`, finished: true };
  const { number } = state.turn;
  return { title: NAME, progress: number === 0 ? 'Rolling abilities' : `Turn ${number}`, finished: false };
}

export const ragingGunBattle = saloonGame<GunBattle, GunBattleCommand>({
  id: 'raging-gun-battle',
  name: NAME,
  tagline:
    'An action film in ninety cards. Keep your hand secret, your gun loaded and a table to dive behind.',
  credit: null,
  players: PLAYERS,
  stateSchema: gunBattleSchema,
  commandSchema: gunBattleCommandSchema,
  seats: ({ players }) => seatsInOrder(players),
  whyNotSeat: (state, seatId) => whyNotPlace(seatId, deciderOf(state)),
  view(state, viewer) {
    const seat = seatsInOrder(state.players).findIndex(({ id }) => id === viewer);
    return seatView(state, seat < 0 ? WATCHER : seat);
  },
  apply: applyCommand,
  summarize,
  computerGame: (seed, players) =>
    newGunBattle(
      freshChance(seed),
      computerSeats(players).map((seat) => ({ ...seat, archetype: 'Thug' })),
      0,
    ),
  computerCommand(state) {
    const seat = deciderOf(state);
    return winnerOf(state) === null && playerAt(state, seat).computer
      ? chooseCommand(seatView(state, seat))
      : null;
  },
  contenders: ({ players }) => players.map(({ name }) => name),
  outcome: winnerOf,
});
