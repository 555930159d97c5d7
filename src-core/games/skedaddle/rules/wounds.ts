import type { Referee } from '../../../engine/game';
import type { Animal, Battle, Figure } from '../state/battle-state';
import { describeTest, type DiceTest, oddsOfPasses, rollTest } from './dice-test';
import { nameOf, type Piece, pieceOf, riderOf } from '../state/pieces';
import { passesTest, rollStatTest, statTest } from './stat-tests';
import { woundsOf } from '../state/traits';
import { mention, mentionPiece, tell } from '../events/tell';

export interface HarmOdds {
  hit: number;
  wound: number;
  kill: number;
}

export function woundsToKill({ rules }: Battle, piece: Piece): number {
  if (piece.kind === 'horse') return rules.settings.horseWounds.value;
  if (piece.kind === 'snake') return rules.settings.snakeHitsToKill.value;
  return woundsOf(rules, piece.model);
}

function horseDodge(battle: Battle, horse: Animal, hits: number): DiceTest {
  return describeTest(battle.rules, {
    who: nameOf(battle, horse.id),
    what: 'Agility',
    baseSides: battle.rules.settings.horseAgilityDie.value,
    count: hits,
    modifiers: [],
    rerollReason: null,
  });
}

function oddsOfDodges(battle: Battle, piece: Piece, hits: number): number[] {
  if (piece.kind === 'snake') return [1];
  if (piece.kind === 'horse') return oddsOfPasses(horseDodge(battle, piece.model, hits));
  return oddsOfPasses(statTest(battle, piece.model, 'agility', hits));
}

/** From the odds of exactly 0, 1, 2... hits. */
export function oddsOfHarm(battle: Battle, targetId: string, oddsOfHits: readonly number[]): HarmOdds {
  const piece = pieceOf(battle, targetId);
  const woundsLeft = Math.max(1, woundsToKill(battle, piece) - piece.model.wounds);
  const odds = { hit: 0, wound: 0, kill: 0 };
  oddsOfHits.forEach((hitChance, hits) => {
    if (hits === 0) return;
    odds.hit += hitChance;
    oddsOfDodges(battle, piece, hits).forEach((dodgeChance, dodges) => {
      if (hits > dodges) odds.wound += hitChance * dodgeChance;
      if (hits - dodges >= woundsLeft) odds.kill += hitChance * dodgeChance;
    });
  });
  return odds;
}

export function shock(referee: Referee, figure: Figure): void {
  if (figure.shocked) return;
  figure.shocked = true;
  tell(referee, { kind: 'shocked', target: mention(figure) });
}

function rollDodges(battle: Battle, referee: Referee, piece: Piece, hits: number): number {
  if (piece.kind === 'snake') return 0;
  if (piece.kind === 'horse') return rollTest(referee, horseDodge(battle, piece.model, hits)).passes;
  return rollStatTest(referee, piece.model, statTest(battle, piece.model, 'agility', hits)).passes;
}

function kill(battle: Battle, referee: Referee, piece: Piece, attacker: Figure | undefined): void {
  tell(referee, { kind: 'killed', target: mentionPiece(battle, piece.model.id) });
  if (piece.kind === 'figure') {
    piece.model.status = 'dead';
    piece.model.horseId = null;
    attacker?.kills.push(piece.model.id);
    return;
  }
  piece.model.alive = false;
  const rider = riderOf(battle, piece.model);
  if (!rider) return;
  rider.horseId = null;
  tell(referee, { kind: 'unhorsed', target: mention(rider) });
  shock(referee, rider);
}

export interface Blow {
  hits: number;
  attacker?: Figure;
  /** Shocks a surviving figure with no Guts test, as a blast does. */
  shocks?: boolean;
}

/** The target tests Agility for each hit, and each failure is a wound. */
export function takeHits(battle: Battle, referee: Referee, targetId: string, blow: Blow): void {
  const piece = pieceOf(battle, targetId);
  const wounds = blow.hits - rollDodges(battle, referee, piece, blow.hits);
  const limit = woundsToKill(battle, piece);
  piece.model.wounds = Math.min(limit, piece.model.wounds + wounds);
  if (wounds > 0 && piece.model.wounds >= limit) return kill(battle, referee, piece, blow.attacker);

  const target = mentionPiece(battle, targetId);
  tell(referee, wounds > 0 ? { kind: 'wounded', target, wounds } : { kind: 'unhurt', target });
  if (piece.kind !== 'figure' || piece.model.shocked) return;
  if (blow.shocks || (wounds > 0 && !passesTest(battle, referee, piece.model, 'guts'))) {
    shock(referee, piece.model);
  }
}
