import type { Referee } from '../../../engine/game';
import type { Animal, Battle, Figure } from '../state/battle-state';
import { type DiceTest, oddsOfPasses } from './dice-test';
import { isOnTable, isStanding, nameOf, type Piece, pieceOf, riderOf } from '../state/pieces';
import { animalTest, passesTest, rollAnimalTest, rollStatTest, statTest } from './stat-tests';
import { mention, mentionPiece, tell } from '../events/tell';
import { sumOf } from '../../../numbers';
import type { Stat } from '../state/character';
import type { Moment } from '../state/effect';
import { announce } from './announce';
import { type Ask, askPlayers } from './asking-players';
import { foreseenInfluences, oddsAfterAverting } from './foresight';
import { extraWounds } from './influences';
import { type Clash, type Occasion, occasionOf } from './occasion';
import { allowRecount } from './recounting';

export interface HarmOdds {
  hit: number;
  wound: number;
  kill: number;
}

export function woundsToKill(battle: Battle, piece: Piece, ask?: Ask): number {
  const { rules } = battle;
  if (piece.kind === 'horse') return rules.settings.horseWounds.value;
  if (piece.kind === 'snake') return rules.settings.snakeHitsToKill.value;
  return Math.max(1, rules.settings.woundsToKill.value + extraWounds(battle, piece.model, ask));
}

function horseDodge(battle: Battle, horse: Animal, hits: number): DiceTest {
  return animalTest(battle, horse.id, {
    who: nameOf(battle, horse.id),
    what: 'Agility',
    baseSides: battle.rules.settings.horseAgilityDie.value,
    count: hits,
  });
}

/** The odds of exactly 0, 1, 2... wounds. */
function oddsOfWounds(oddsOfHits: readonly number[], oddsOfDodges: (hits: number) => number[]): number[] {
  const odds = oddsOfHits.map(() => 0);
  oddsOfHits.forEach((hitChance, hits) => {
    (hits === 0 ? [1] : oddsOfDodges(hits)).forEach((dodgeChance, dodges) => {
      const wounds = Math.max(0, hits - dodges);
      odds[wounds] = (odds[wounds] ?? 0) + hitChance * dodgeChance;
    });
  });
  return odds;
}

function oddsOfWoundsOn(
  battle: Battle,
  piece: Piece,
  oddsOfHits: number[],
  woundsLeft: number,
  given: Clash,
): number[] {
  if (piece.kind === 'snake') return oddsOfHits;
  if (piece.kind === 'horse')
    return oddsOfWounds(oddsOfHits, (hits) => oddsOfPasses(horseDodge(battle, piece.model, hits)));
  const subject = piece.model;
  const at = (moment: Moment): Occasion => occasionOf(given, { moment, subject });
  const clash = {
    ...given,
    influences: [...(given.influences ?? []), ...foreseenInfluences(battle, at('is-hit'))],
  };
  const undodged = oddsOfWounds(oddsAfterAverting(battle, at('is-hit'), oddsOfHits), (hits) =>
    oddsOfPasses(statTest(battle, subject, 'agility', hits, [], clash)),
  );
  const taken = oddsAfterAverting(battle, at('is-wounded'), undodged);
  return oddsAfterAverting(battle, at('would-be-killed'), taken, woundsLeft);
}

/** From the odds of exactly 0, 1, 2... hits. The clash's other party is the attacker. */
export function oddsOfHarm(
  battle: Battle,
  targetId: string,
  oddsOfHits: number[],
  clash: Clash = {},
): HarmOdds {
  const piece = pieceOf(battle, targetId);
  const woundsLeft = Math.max(1, woundsToKill(battle, piece) - piece.model.wounds);
  const wounds = oddsOfWoundsOn(battle, piece, oddsOfHits, woundsLeft, clash);
  const atLeast = (odds: number[], count: number): number => sumOf(odds.slice(count), (chance) => chance);
  return { hit: atLeast(oddsOfHits, 1), wound: atLeast(wounds, 1), kill: atLeast(wounds, woundsLeft) };
}

export function shock(battle: Battle, referee: Referee, figure: Figure): void {
  if (figure.shocked || !isStanding(figure)) return;
  figure.shocked = true;
  tell(referee, { kind: 'shocked', target: mention(figure) });
  announce(battle, referee, { moment: 'is-shocked', subject: figure });
}

function rollDodges(battle: Battle, referee: Referee, piece: Piece, hits: number, clash: Clash): number {
  if (piece.kind === 'snake' || hits === 0) return 0;
  if (piece.kind === 'horse')
    return Math.min(
      hits,
      rollAnimalTest(battle, referee, piece.model.id, horseDodge(battle, piece.model, hits)).passes,
    );
  const test = { stat: 'agility' as const, basis: { count: hits, modifiers: [] } };
  return Math.min(hits, rollStatTest(battle, referee, piece.model, test, clash).passes);
}

function kill(battle: Battle, referee: Referee, piece: Piece, { attacker, using }: Blow): void {
  tell(referee, { kind: 'killed', target: mentionPiece(battle, piece.model.id) });
  if (piece.kind === 'figure') {
    piece.model.status = 'dead';
    piece.model.horseId = null;
    attacker?.kills.push(piece.model.id);
    return announce(battle, referee, { moment: 'is-killed', subject: piece.model, other: attacker, using });
  }
  piece.model.alive = false;
  const rider = riderOf(battle, piece.model);
  if (!rider) return;
  rider.horseId = null;
  tell(referee, { kind: 'unhorsed', target: mention(rider) });
  shock(battle, referee, rider);
}

export interface Blow extends Omit<Clash, 'other'> {
  hits: number;
  /** How many were rolled to hit, where that could be more. */
  dice?: number;
  attacker?: Figure;
  /** Shocks a surviving figure with no Guts test, as a blast does. */
  shocks?: boolean;
}

/** The target tests Agility for each hit, and each failure is a wound. */
export function takeHits(battle: Battle, referee: Referee, targetId: string, blow: Blow): void {
  const piece = pieceOf(battle, targetId);
  const clash = { other: blow.attacker, using: blow.using, influences: blow.influences ?? [] };
  const name = nameOf(battle, targetId);
  let isRecounted = false;
  const lessened = (
    moment: Moment,
    count: number,
    most: number,
    mattersFrom: number,
    stat?: Stat,
  ): number => {
    const harm: Occasion['harm'] = { count, mattersFrom };
    const question =
      moment === 'is-hit' ? `How many dice hit ${name}?` : `How many hits did ${name} fail to dodge?`;
    allowRecount(referee, harm, most, question);
    const wasAssumed = harm.recount !== undefined;
    if (piece.kind === 'figure' && isOnTable(piece) && count >= mattersFrom)
      announce(battle, referee, occasionOf(clash, { moment, subject: piece.model, harm, stat }));
    if (moment !== 'is-hit' && wasAssumed && !harm.recount) isRecounted = true;
    return harm.count;
  };
  const mostHits = referee.knowsOnlyOutcome ? (blow.dice ?? blow.hits) : blow.hits;
  const hits = lessened('is-hit', blow.hits, mostHits, 1, 'agility');
  if (!isOnTable(piece)) return;
  const failed = hits - rollDodges(battle, referee, piece, hits, clash);
  // An outcome says how many wounds there were, unless it is a kill.
  const isKill = referee.knowsOnlyOutcome && piece.model.wounds + failed >= woundsToKill(battle, piece);
  const spare = isKill ? hits - failed + mostHits - Math.max(hits, blow.hits) : 0;
  const undodged = lessened('is-wounded', failed, failed + spare, 1, 'guts');
  const limit = woundsToKill(battle, piece, undodged > 0 ? askPlayers(referee) : undefined);
  const killing = Math.max(1, limit - piece.model.wounds);
  const wounds = lessened('would-be-killed', undodged, undodged + (isRecounted ? 0 : spare), killing);
  if (!isOnTable(piece)) return;
  piece.model.wounds = Math.min(limit, piece.model.wounds + wounds);
  if (wounds > 0 && piece.model.wounds >= limit) return kill(battle, referee, piece, blow);

  const target = mentionPiece(battle, targetId);
  tell(referee, wounds > 0 ? { kind: 'wounded', target, wounds } : { kind: 'unhurt', target });
  if (piece.kind !== 'figure' || piece.model.shocked) return;
  if (blow.shocks || (wounds > 0 && !passesTest(battle, referee, piece.model, 'guts', clash))) {
    shock(battle, referee, piece.model);
  }
}
