import type { Referee } from '../../../engine/game';
import { spendCard } from './clock';
import { here } from './roads';
import { type Item, lookUp } from './rules';
import { changeHealth, has } from './sheriff';
import type { Gear, Pocket } from './state';

export function itemOf({ rules }: Pocket, { id }: Gear): Item {
  return lookUp(rules.items, id);
}

export function slots({ rules: { settings }, horse }: Pocket): number {
  return settings.itemSlots + (horse ? settings.horseSlots : 0);
}

export function slotsUsed(state: Pocket, gear: readonly Gear[]): number {
  const items = gear.map((piece) => itemOf(state, piece));
  const bayonetIsFixed =
    items.some(({ kind }) => kind === 'rifle') && items.some(({ boost }) => boost?.when.includes('on-rifle'));
  return items.filter(({ slotless }) => !slotless).length - (bayonetIsFixed ? 1 : 0);
}

export function fits(state: Pocket, piece: Gear, dropping?: number): boolean {
  return slotsUsed(state, [...state.gear.filter((_, index) => index !== dropping), piece]) <= slots(state);
}

export function mustDismount(state: Pocket): boolean {
  return state.horse && !state.visit.dismounted && !has(state, 'horseman');
}

export function canReload(state: Pocket, piece: Gear): boolean {
  return state.ammunition > 0 && piece.shots < itemOf(state, piece).shots;
}

function stow(state: Pocket, piece: Gear): void {
  if (itemOf(state, piece).kind === 'ammunition') state.ammunition++;
  else state.gear.push(piece);
}

/** Picks the item up where that costs nothing. Otherwise it lies on the tile for the player to decide. */
export function findItem(state: Pocket, id: string, referee: Referee): void {
  const { name, shots } = lookUp(state.rules.items, id);
  const piece = { id, shots };
  const isKept = fits(state, piece) && !mustDismount(state);
  if (isKept) stow(state, piece);
  else state.visit.ground.push(piece);
  referee.tell(`${state.sheriff.name} ${isKept ? 'picks up' : 'finds'} the ${name}.`);
}

export function findItemOnCard(state: Pocket, cardId: string | null, referee: Referee): void {
  if (cardId === null) return;
  state.shown = { cardId, region: here(state).region, hour: state.hoursGone, readFor: 'item' };
  findItem(state, lookUp(state.rules.events, cardId).item, referee);
}

function pieceAt(pieces: Gear[], index: number, referee: Referee): Gear {
  return pieces[index] ?? referee.refuse('There is no such item.');
}

/** False where noon strikes meanwhile. */
function reachGround(state: Pocket, referee: Referee): boolean {
  if (!mustDismount(state)) return true;
  state.visit.dismounted = true;
  referee.tell('Climbing down from the horse costs a card.');
  return spendCard(state, referee) !== null;
}

export function drop(state: Pocket, index: number, referee: Referee): void {
  const piece = pieceAt(state.gear, index, referee);
  state.gear.splice(index, 1);
  state.visit.ground.push(piece);
  referee.tell(`${state.sheriff.name} drops the ${itemOf(state, piece).name}.`);
}

export function take(state: Pocket, index: number, dropping: number | undefined, referee: Referee): void {
  const piece = pieceAt(state.visit.ground, index, referee);
  if (!fits(state, piece, dropping))
    referee.refuse(`You can carry only ${slots(state)} items. Drop one first.`);
  const { name } = itemOf(state, piece);
  referee.label(`Take the ${name}`);
  if (!reachGround(state, referee)) return;
  state.visit.ground.splice(index, 1);
  if (dropping !== undefined) drop(state, dropping, referee);
  stow(state, piece);
  referee.tell(`${state.sheriff.name} picks up the ${name}.`);
}

export function eat(state: Pocket, from: 'gear' | 'ground', index: number, referee: Referee): void {
  const pieces = from === 'gear' ? state.gear : state.visit.ground;
  const { kind, name, health } = itemOf(state, pieceAt(pieces, index, referee));
  if (kind !== 'food') referee.refuse(`The ${name} cannot be eaten.`);
  referee.label(`Eat the ${name}`);
  if (from === 'ground' && !reachGround(state, referee)) return;
  pieces.splice(index, 1);
  referee.tell(`${state.sheriff.name} eats the ${name}.`);
  changeHealth(state, health, referee);
}

export function reload(state: Pocket, index: number, referee: Referee): void {
  const piece = pieceAt(state.gear, index, referee);
  const { name, shots } = itemOf(state, piece);
  if (!canReload(state, piece))
    referee.refuse(
      state.ammunition === 0 ? 'You have no spare ammunition.' : `The ${name} needs no loading.`,
    );
  state.ammunition--;
  piece.shots = shots;
  referee.tell(`${state.sheriff.name} reloads the ${name}.`);
}
