import { rulesOf } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { drawRefilling, takeOut } from '../../../engine/piles';
import { counted } from '../../../words';
import {
  activePlayer,
  bonusFrom,
  type GunBattle,
  opponentsOf,
  type Player,
  playerAt,
  type Table,
} from './state';

export function handLimit(table: Table, player: Player): number {
  return rulesOf(table).settings.handLimit + bonusFrom(table, player, 'resourceful');
}

export function drawCards(state: GunBattle, count: number, referee: Referee): void {
  const player = activePlayer(state);
  if (state.piles.draw.length < count) referee.tell('The discards are shuffled into a new deck.');
  const drawn = Array.from({ length: count }).flatMap(() => drawRefilling(state.chance, state.piles) ?? []);
  player.hand.push(...drawn);
  referee.tell(`${player.name} draws ${counted(drawn.length, 'card')}.`);
}

export function spendCard(state: GunBattle, player: Player, name: string): void {
  takeOut(player.hand, name);
  state.piles.discard.push(name);
}

export function beginTurn(state: GunBattle, seat: number, referee: Referee): void {
  const player = playerAt(state, seat);
  state.turn = { number: state.turn.number + 1, seat, used: [], warned: [], hidden: [] };
  state.stage = { kind: 'act' };
  referee.record({ type: 'milestone', text: `Turn ${state.turn.number}: ${player.name}` });
  drawCards(state, rulesOf(state).settings.cardsPerTurn + bonusFrom(state, player, 'smart'), referee);
}

function passTurn(state: GunBattle, referee: Referee): void {
  const others = opponentsOf(state, state.turn.seat);
  beginTurn(state, others.find((seat) => seat > state.turn.seat) ?? Math.min(...others), referee);
}

export function endTurn(state: GunBattle, referee: Referee): void {
  const player = activePlayer(state);
  const count = player.hand.length - handLimit(state, player);
  referee.label(`${player.name} ends the turn`);
  if (count <= 0) return passTurn(state, referee);
  referee.tell(`${player.name} is ${counted(count, 'card')} over the hand limit.`);
  state.stage = { kind: 'discard', seat: state.turn.seat, count, endsTurn: true };
}

export function discard(state: GunBattle, cards: readonly string[], referee: Referee): void {
  const { stage } = state;
  if (stage.kind !== 'discard') return referee.refuse('Nobody has to discard now.');
  const player = playerAt(state, stage.seat);
  if (
    player.hand.filter((name) => cards.includes(name)).length !== stage.count ||
    cards.length !== stage.count
  ) {
    referee.refuse(`Choose ${counted(stage.count, 'card')} from the hand.`);
  }
  for (const name of cards) spendCard(state, player, name);
  referee.tell(`${player.name} discards ${counted(stage.count, 'card')}.`);
  if (stage.endsTurn) passTurn(state, referee);
  else state.stage = { kind: 'act' };
}
