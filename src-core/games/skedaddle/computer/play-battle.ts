import { z } from 'zod';
import limitsData from '../../../../rules-data/skedaddle/computer-battles.json' with { type: 'json' };
import type { Question } from '../../../engine/questions';
import { Run } from '../../../engine/run';
import { parseFile } from '../../../reading/parse-file';
import { loadedOnce, markSchema } from '../../../reading/rules-data';
import { readyToAct } from '../actions/offers';
import type { BattleCommand } from '../commands';
import { skedaddle } from '../game';
import type { Battle } from '../state/battle-state';
import { type BattleSeat, seatOfFigure, seatsOf } from '../state/players';
import { actingFigure } from '../turn/current-activation';
import { battleView } from '../view';
import { answer } from './answer';
import { type BattleRecord, recordOf } from './battle-record';
import { decide } from './decide';
import type { Skill } from './plan';

const limitsSchema = z.object({
  mark: markSchema,
  stallTurns: z.int().positive(),
  mostCommandsPerCard: z.int().positive(),
});

const limits = loadedOnce(() =>
  parseFile('rules-data/skedaddle/computer-battles.json', limitsSchema, limitsData),
);

/** A battle still going after this many turns is a draw. A scenario's own limit always comes first. */
export function stallTurns(turnLimit?: number | null): number {
  return Math.max(limits().stallTurns, turnLimit ?? 0);
}

const DRAW: BattleCommand = { type: 'draw' };

/** Whoever has a figure to play is asked first, and then the rest in order. */
function seatsInOrder(battle: Battle, seats: readonly BattleSeat[]): BattleSeat[] {
  const playing = [...readyToAct(battle), actingFigure(battle)].flatMap((figure) =>
    figure ? seatOfFigure(figure) : [],
  );
  const rank = ({ id }: BattleSeat): number => (playing.includes(id) ? playing.indexOf(id) : playing.length);
  return seats.toSorted((one, other) => rank(one) - rank(other));
}

/**
 * Plays a battle to its end, with a skill for each side. Each seat decides from its own view.
 * `thinker` stands in for `decide`, for whoever would time or watch it.
 */
export function playBattle(
  start: Battle,
  skills: readonly Skill[],
  seed: string,
  thinker: typeof decide = decide,
): BattleRecord {
  const seats = seatsOf(start);
  const lastTurn = start.turn + stallTurns(start.scenario?.terms.turnLimit);
  const refusals: string[] = [];
  const skillOf = ({ sideId }: BattleSeat): Skill =>
    skills[start.sides.findIndex(({ id }) => id === sideId)] ?? 'gunhand';

  let questions = 0;
  const choose = (question: Question): string => {
    questions++;
    const seat = seats.find(({ id }) => id === (question.sharedBy?.[0] ?? question.seatId));
    if (!seat) return question.options[0].id;
    return answer(battleView(run.state, seat.id), seat.id, question, skillOf(seat), seed);
  };
  const run: Run<Battle, BattleCommand> = new Run(skedaddle, start, choose);

  /** As at the table, a plan is carried on until dice or an answer come between. */
  const follow = (seatId: string, commands: readonly BattleCommand[]): boolean => {
    const surprises = (): number => run.state.chance.counter + questions;
    const before = surprises();
    for (const [index, command] of commands.entries()) {
      if (command.type === 'draw' || surprises() !== before) return index > 0;
      const notTheirs = skedaddle.whyNotSeat(run.state, seatId, command);
      const result = notTheirs === null ? run.play(command) : { reason: notTheirs };
      if (!('reason' in result)) continue;
      refusals.push(`${command.type}: ${result.reason}`);
      return index > 0;
    }
    return commands.length > 0;
  };

  /** Whether some seat did anything. The next card waits until every seat has had its say. */
  const playOne = (): boolean =>
    seatsInOrder(run.state, seats).some((seat) =>
      follow(seat.id, thinker(battleView(run.state, seat.id), seat.id, skillOf(seat), seed)?.commands ?? []),
    );

  while (run.state.result === null && run.state.turn <= lastTurn) {
    let given = 0;
    while (given < limits().mostCommandsPerCard && !run.state.result && playOne()) given++;
    if (given === limits().mostCommandsPerCard) refusals.push('A card was still being played at the limit.');
    if (!run.state.result && run.play(DRAW).outcome === 'refused') break;
  }
  return { ...recordOf(run.state, refusals), turns: Math.min(run.state.turn, lastTurn) };
}
