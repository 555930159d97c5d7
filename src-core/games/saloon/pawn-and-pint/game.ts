import { z } from 'zod';
import { byType } from '../../../engine/command-schema';
import { chanceView, shown } from '../../../engine/seats';
import { freshChance } from '../../../engine/chance';
import { computerSeats, saloonGame, type SetDice, seatsInOrder, whyNotPlace } from '../saloon-game';
import { computerChoice, computerTarget } from './computer';
import { dispute } from './dispute';
import { PLAYERS } from './rules';
import { choose, shoot } from './shooting';
import { freshShootout, openShot, outcomeOf, resultText, type Shootout, shootoutSchema } from './state';

const moveSchema = z.lazy(() =>
  byType({
    shoot: { target: z.int() },
    choose: { effect: z.int(), others: z.array(z.int()) },
    dispute: { caller: z.int(), call: z.enum(['odd', 'even']) },
  }),
);

type Move = z.infer<typeof moveSchema>;

export type ShootoutCommand = Move | SetDice;

export const pawnAndPint = saloonGame<Shootout, Move>({
  id: 'pawn-and-pint',
  name: 'Shootout at the Pawn & Pint Saloon',
  tagline: 'Name a target and roll one die. If they live, it is their turn.',
  credit:
    'By Donald Lewis (@DonaldTheDM), a free game for The Pawn & Pint. Anyone may alter, copy and share it, if this credit and these terms stay with it.',
  players: PLAYERS,
  stateSchema: shootoutSchema,
  commandSchema: moveSchema,
  seats: ({ seats }) => seatsInOrder(seats),
  whyNotSeat: ({ shooter }, seatId, move) =>
    whyNotPlace(seatId, move.type === 'dispute' ? move.caller : shooter),
  view: (state): Shootout => ({
    ...shown(state, 'rules', 'shooter', 'turn'),
    chance: chanceView(state.chance),
    seats: state.seats.map((seat) => shown(seat, 'name', 'computer', 'health')),
    shot: state.shot && shown(state.shot, 'shooter', 'target', 'face', 'changes'),
  }),
  apply(state, command, referee) {
    if (outcomeOf(state) !== null) referee.refuse('The shootout is over.');
    if (command.type === 'shoot') shoot(state, command.target, referee);
    else if (command.type === 'choose') choose(state, command, referee);
    else dispute(state, command, referee);
  },
  summarize(state) {
    const result = resultText(state);
    return { title: 'Pawn & Pint', progress: result ?? `Turn ${state.turn}`, finished: result !== null };
  },
  computerGame: (seed, players) => freshShootout(freshChance(seed), computerSeats(players)),
  computerCommand(state) {
    if (outcomeOf(state) !== null || !state.seats[state.shooter]?.computer) return null;
    const shot = openShot(state);
    return shot
      ? { type: 'choose', ...computerChoice(state, shot) }
      : { type: 'shoot', target: computerTarget(state) };
  },
  contenders: ({ seats }) => seats.map(({ name }) => name),
  outcome: outcomeOf,
});
