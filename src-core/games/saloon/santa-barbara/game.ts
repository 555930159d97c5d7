import { freshChance, randomBelow } from '../../../engine/chance';
import type { Referee } from '../../../engine/game';
import { computerChance, computerSeats, saloonGame, type SetDice } from '../saloon-game';
import { computerSheet } from './computer';
import { houseRules } from './house-rules';
import { soundMatchSchema } from './integrity';
import { type GangMatch, PLAYERS, type Order, playerOf } from './state';
import { postOrder } from './orders';
import { finish, leader, resultWords } from './result';
import { newMatch } from './setup';
import { freshName, readyBuild, type Sheet, sheetFrom } from './sheet';
import { resolveTurn } from './turn';
import { type Entrant, handInSheet, join, leave } from './waitlist';

type Move =
  | { type: 'post'; fighterId: number; order: Order }
  | { type: 'resolve' }
  | { type: 'return'; playerId: number; sheet: Sheet }
  | { type: 'join'; entrant: Entrant }
  | { type: 'leave'; playerId: number }
  | { type: 'end' };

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
