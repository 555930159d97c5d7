import { undrafted } from '../../../engine/drafts';
import { shuffleIn } from '../../../engine/piles';
import type { Battle, Figure, Player, Side } from '../state/battle-state';
import { handOf, handsOfSide } from '../state/hands';
import { figureOf, isLost } from '../state/pieces';
import { findPlayer, playersOf } from '../state/players';

/** House rule: a newcomer to a side goes to whichever of its players has fewest left in the fight. */
export function leastBusyPlayer(battle: Battle, sideId: string): Player | undefined {
  const players = playersOf(battle, sideId);
  if (players.length < 2) return players[0];
  const fighters = undrafted(battle.figures).filter((figure) => !isLost(figure));
  const load = ({ id }: Player): number => fighters.filter(({ playerId }) => playerId === id).length;
  return players.reduce((least, player) => (load(player) < load(least) ? player : least));
}

/** For a figure that has just come to its side. `wantedId` has it if that is one of the side's players. */
export function findOwner(battle: Battle, figure: Figure, wantedId?: string): void {
  const wanted = findPlayer(battle, wantedId);
  const owner = wanted?.sideId === figure.sideId ? wanted : leastBusyPlayer(battle, figure.sideId);
  if (owner) figure.playerId = owner.id;
  else if (figure.playerId !== undefined) delete figure.playerId;
}

/** Deals a side's figures round its players, those still in the fight first. */
export function dealFigures(battle: Battle, sideId: string): void {
  const players = playersOf(battle, sideId);
  undrafted(battle.figures)
    .filter((figure) => figure.sideId === sideId)
    .toSorted((one, other) => Number(isLost(one)) - Number(isLost(other)))
    .forEach(({ id }, index) => findOwner(battle, figureOf(battle, id), players[index % players.length]?.id));
}

/** Gives each of the side's players a hand, or gathers them into one, as the switch says. No card leaves the side's hands. */
function regroupHands(battle: Battle, side: Side): void {
  const players = playersOf(battle, side.id);
  const isSplit = battle.handsPerPlayer === true && players.length > 0;
  const loose = isSplit ? side.specials.hand.splice(0) : [];
  for (const player of players) {
    if (isSplit) player.hand ??= [];
    else {
      loose.push(...(player.hand ?? []));
      delete player.hand;
      delete player.passesInTurn;
    }
  }
  if (isSplit || loose.length > 0) delete side.passesInTurn;
  for (const cardId of loose) handOf(battle, side.id).cards.push(cardId);
}

/** Before the first card, a new hand is dealt its starting cards, and one that has gone gives them back. */
function dealStartingHands(battle: Battle, side: Side, handsGained: number): void {
  const owed = handsGained * battle.rules.settings.startingSpecialCards.value;
  for (let dealt = 0; dealt < owed; dealt++)
    handOf(battle, side.id).cards.push(...side.specials.draw.splice(-1));
  for (let returned = 0; returned < -owed; returned++) {
    const fullest = handsOfSide(battle, side).reduce((most, hand) =>
      hand.cards.length > most.cards.length ? hand : most,
    );
    for (const cardId of fullest.cards.splice(-1)) shuffleIn(battle.chance, side.specials.draw, cardId);
  }
}

/** Wraps any change to who the players are or to the hands switch. */
export function keepingHands(battle: Battle, change: () => void): void {
  const before = battle.sides.map((side) => handsOfSide(battle, side).length);
  change();
  battle.sides.forEach((side, index) => {
    regroupHands(battle, side);
    if (battle.turn === 0)
      dealStartingHands(battle, side, handsOfSide(battle, side).length - (before[index] ?? 1));
  });
}
