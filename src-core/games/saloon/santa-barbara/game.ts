import { z } from 'zod';
import { byType } from '../../../engine/command-schema';
import { HOST_ONLY } from '../../../engine/seats';
import { freshChance, randomBelow } from '../../../engine/chance';
import type { Referee } from '../../../engine/game';
import {
  computerChance,
  computerSeats,
  saloonGame,
  type SetDice,
  seatSchema,
  whyNotPlace,
} from '../saloon-game';
import { computerSheet } from './computer';
import { houseRules } from './house-rules';
import { soundMatchSchema } from './integrity';
import { type GangMatch, PLAYERS, playerOf, findFighter, gangSchema, orderSchema } from './state';
import { postOrder } from './orders';
import { finish, leader, resultWords } from './result';
import { newMatch } from './setup';
import { freshName, readyBuild, sheetFrom, sheetSchema } from './sheet';
import { resolveTurn } from './turn';
import { matchView } from './view';
import { type Entrant, handInSheet, join, leave } from './waitlist';

const moveSchema = z.lazy(() =>
  byType({
    post: { fighterId: z.int(), order: orderSchema },
    resolve: {},
    return: { playerId: z.int(), sheet: sheetSchema },
    join: { entrant: seatSchema.extend({ gang: gangSchema, sheet: sheetSchema }) },
    leave: { playerId: z.int() },
    end: {},
  }),
);

type Move = z.infer<typeof moveSchema>;

export type MatchCommand = Move | SetDice;

const NAME = 'SHOOTOUT! in Santa Barbara';

function apply(match: GangMatch, move: Move, referee: Referee): void {
  if (match.over) referee.refuse('The match is over.');
  switch (move.type) {
    case 'post':
      return postOrder(match, move.fighterId, move.order, referee);
    case 'resolve':
      return resolveTurn(match, referee);
    case 'return':
      return handInSheet(match, move.playerId, move.sheet, referee);
    case 'join':
      return join(match, move.entrant, referee);
    case 'leave':
      return leave(match, move.playerId, referee);
    case 'end':
      referee.label('End the match');
      return finish(match, referee);
  }
}

/** A player posts, returns and leaves. The rest is the referee's, who is the host. */
function whyNotSeat(match: GangMatch, seatId: string, move: Move): string | null {
  if (move.type === 'return' || move.type === 'leave') return whyNotPlace(seatId, move.playerId);
  if (move.type !== 'post') return HOST_ONLY;
  const fighter = findFighter(match, move.fighterId);
  return fighter ? whyNotPlace(seatId, fighter.playerId) : 'That character is not in the fight.';
}

function computerGame(seed: string, players: number): GangMatch {
  const rules = houseRules();
  const chance = freshChance(seed);
  const whim = computerChance(chance);
  const entrants = computerSeats(players).map((seat, place): Entrant => ({
    ...seat,
    gang: place % 2 === 0 ? 0 : 1,
    sheet: sheetFrom(readyBuild(rules, randomBelow(whim, rules.builds.length)), freshName(rules, [], place)),
  }));
  return newMatch(rules, chance, entrants, rules.settings.killsToWin.value);
}

/** A computer seat's actions are posted as the turn is resolved, so only its new sheets are steps of their own. */
function computerCommand(match: GangMatch): Move | null {
  if (match.over) return null;
  const fallen = match.waitlist.find((entry) => !entry.ready && playerOf(match, entry).computer);
  if (fallen) return { type: 'return', playerId: fallen.playerId, sheet: computerSheet(match) };
  return match.players.every(({ computer }) => computer) ? { type: 'resolve' } : null;
}

export const santaBarbara = saloonGame<GangMatch, Move>({
  id: 'santa-barbara',
  name: NAME,
  tagline:
    'Two gangs, one ghost town. Everyone posts an action, then the lead flies. Play here, or referee it for a forum.',
  credit: null,
  players: PLAYERS,
  stateSchema: soundMatchSchema,
  commandSchema: moveSchema,
  seats: ({ players }) => players.map(({ id, name }) => ({ id: String(id), name })),
  whyNotSeat,
  view: matchView,
  apply,
  summarize: (match) => ({
    title: NAME,
    progress: match.over ? resultWords(match) : `Turn ${match.turn}`,
    finished: match.over,
  }),
  computerGame,
  computerCommand,
  contenders: ({ rules }) => rules.settings.gangs.value,
  outcome: (match) => (match.over ? leader(match) : null),
});
