import { z } from 'zod';
import { byType } from '../../engine/command-schema';
import { type GameSeat, HOST_ONLY } from '../../engine/seats';
import { type Chance, freshChance, setDice, chanceSchema } from '../../engine/chance';
import type { Game, GameState } from '../../engine/game';
import { nameSchema } from '../../reading/names';

export const seatSchema = z.object({ name: nameSchema, computer: z.boolean() });

export type Seat = z.infer<typeof seatSchema>;

/** The winner's place in the starting order, or how it ended with none. Only a solo game can be lost outright. */
export type Outcome = number | 'draw' | 'lost';

/** What a saloon game has beyond the engine's needs. */
export interface SaloonGame<State extends GameState, Command> extends Game<State, Command> {
  name: string;
  tagline: string;
  /** Null where the text names no author. */
  credit: string | null;
  players: { least: number; most: number; usual: number };
  /** A game that rolls nothing offers no choice of dice. */
  diceless?: true;
  /** A fresh game with the computer in every seat. */
  computerGame(seed: string, players: number): State;
  /** The move that a computer seat owes now. Null while a person is to move, and once the game is over. */
  computerCommand(state: State): Command | null;
  /** Whoever can win, in starting order: seats, or gangs. */
  contenders(state: State): string[];
  /** Null while the game goes on. */
  outcome(state: State): Outcome | null;
}

/** Every saloon game takes this command too. */
const setDiceSchema = z.lazy(() => byType({ 'set-dice': { dice: chanceSchema.shape.dice } }));

export type SetDice = z.infer<typeof setDiceSchema>;

function isSetDice(command: { type: string }): command is SetDice {
  return command.type === 'set-dice';
}

export function saloonGame<State extends GameState, Command extends { type: string }>(
  game: SaloonGame<State, Command>,
): SaloonGame<State, Command | SetDice> {
  return {
    ...game,
    commandSchema: z.lazy(() => z.union([game.commandSchema, setDiceSchema])),
    whyNotSeat: (state, seatId, command) =>
      isSetDice(command) ? HOST_ONLY : game.whyNotSeat(state, seatId, command),
    apply(state, command, referee) {
      if (isSetDice(command)) setDice(state.chance, command.dice, referee);
      else game.apply(state, command, referee);
    },
  };
}

export type AnySaloonGame = SaloonGame<GameState, unknown>;

/** Seats known by their place in the starting order. */
export function seatsInOrder(seats: readonly Seat[]): GameSeat[] {
  return seats.map(({ name }, place) => ({ id: String(place), name }));
}

export function whyNotPlace(seatId: string, place: number): string | null {
  return seatId === String(place) ? null : 'That is for another player to do.';
}

export function computerSeats(count: number): Seat[] {
  return Array.from({ length: count }, (_, index) => ({ name: `Seat ${index + 1}`, computer: true }));
}

/** For a computer player's whims. It is apart from the game's own generator, so it can neither foresee nor disturb the dice. */
export function computerChance({ seed, counter }: Chance): Chance {
  return freshChance(`${seed}:computer:${counter}`);
}
