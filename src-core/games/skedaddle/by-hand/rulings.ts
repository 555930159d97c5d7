import type { Referee } from '../../../engine/game';
import { MAX_NAME_LENGTH } from '../../../reading/names';
import { mentionPiece, tell } from '../events/tell';
import { endInfluences } from '../rules/influences';
import { PLAYERS_RULING } from '../rules/stat-tests';
import type { Battle } from '../state/battle-state';
import type { Stat } from '../state/character';
import { type Change, EFFECT_LIMITS } from '../state/effect';
import { pieceOf } from '../state/pieces';

/** What the players give one test, for a card that the app does not know. */
export interface Ruling {
  pieceId: string;
  stat: Stat;
  modifier?: number;
  dice?: number;
  reroll?: 'one' | 'all';
  reason?: string;
}

/** A horse only dodges, and a rattlesnake only strikes. */
export const ANIMAL_STATS = { horse: 'agility', snake: 'scrap' } as const;

/** After these, a dodge or a Guts test that never came is not owed any more. */
const ENDS_RULINGS = new Set([
  'shoot',
  'charge',
  'scrap',
  'resolve-blast',
  'snake-strike',
  'draw',
  'end-turn',
]);

function isWithin(amount: number, limit: number): boolean {
  return Number.isInteger(amount) && Math.abs(amount) <= limit;
}

export function adjustTest(battle: Battle, referee: Referee, ruling: Ruling): void {
  const { pieceId, stat, modifier = 0, dice = 0, reroll } = ruling;
  const reason = ruling.reason?.trim().replace(/\.+$/, '') || PLAYERS_RULING;
  const { kind } = pieceOf(battle, pieceId);
  if (kind !== 'figure' && stat !== ANIMAL_STATS[kind]) referee.refuse('That animal takes no such test.');
  if (!isWithin(modifier, EFFECT_LIMITS.amount))
    referee.refuse(`A plus or minus is a whole number, up to ${EFFECT_LIMITS.amount}.`);
  if (!isWithin(dice, EFFECT_LIMITS.dice))
    referee.refuse(`Extra dice are a whole number, up to ${EFFECT_LIMITS.dice}.`);
  if (reason.length > MAX_NAME_LENGTH) referee.refuse(`A reason has up to ${MAX_NAME_LENGTH} characters.`);

  const changes: Change[] = [];
  if (modifier !== 0) changes.push({ kind: 'modifier', stat, amount: modifier });
  if (dice !== 0) changes.push({ kind: 'extra-dice', stat, amount: dice });
  if (reroll) changes.push({ kind: 'reroll', stat, dice: reroll });
  if (changes.length === 0) referee.refuse('Give a plus or minus, extra dice or a reroll.');
  for (const change of changes)
    (battle.influences ??= []).push({
      figureId: pieceId,
      reason,
      change,
      until: 'next-test',
      isRuling: true,
    });
  const target = mentionPiece(battle, pieceId);
  tell(referee, { kind: 'test-adjusted', target, stat, modifier, dice, ...(reroll && { reroll }), reason });
}

export function lapseRulings(battle: Battle, commandType: string): void {
  if (ENDS_RULINGS.has(commandType)) endInfluences(battle, ({ isRuling }) => isRuling === true);
}
