import type { Referee } from '../../../engine/game';
import { attacksAgainst, enemyAttack, enemyNames } from './attack';
import { spendCard } from './clock';
import { findItem, findItemOnCard } from './gear';
import { here, tileHere } from './roads';
import { lookUp, type Offer } from './rules';
import { changeHealth } from './sheriff';
import { type Encounter, isOver, type Pocket, type PocketCommand } from './state';

export function finishErrand(state: Pocket, errand: Offer, referee: Referee): void {
  const { name } = state.sheriff;
  here(state).spent = true;
  if (errand === 'dynamite') {
    state.dynamite = true;
    referee.tell(`${name} finds the dynamite.`);
  } else if (errand === 'horse') {
    state.horse = true;
    state.visit.dismounted = true;
    referee.tell(`${name} saddles the horse.`);
  } else if (errand === 'shoe') {
    state.shod = true;
    referee.tell(`${name} gets new horseshoes, good for a burst of speed.`);
  } else {
    state.phase = { kind: 'won' };
    referee.tell(`${name} lights the fuse, and the hideout comes down.`);
  }
}

/** What follows once the tile's event is dealt with. */
export function settle(state: Pocket, referee: Referee): void {
  if (isOver(state)) return;
  const { errand } = state.visit;
  state.phase = { kind: 'free' };
  state.visit.errand = null;
  if (errand) finishErrand(state, errand, referee);
  else changeHealth(state, tileHere(state).turnHealth, referee);
}

export function drawEvent(state: Pocket, referee: Referee): void {
  const cardId = spendCard(state, referee);
  if (cardId === null) return;
  const { region } = here(state);
  state.shown = { cardId, region, hour: state.hoursGone, readFor: 'event' };
  const entry = lookUp(state.rules.events, cardId)[region][state.hoursGone];
  if (entry?.kind === 'fight') {
    state.phase = { kind: 'fight', enemy: entry.enemy, count: entry.count };
    referee.tell(`Trouble: ${enemyNames(state.rules, state.phase)}.`);
  } else if (entry?.kind === 'item') {
    state.phase = { kind: 'item' };
    referee.tell('Something here may be worth a look.');
  } else if (entry) {
    referee.tell(entry.text);
    changeHealth(state, entry.health, referee);
    if (entry.gift) findItem(state, entry.gift, referee);
    settle(state, referee);
  }
}

export function answerItem(state: Pocket, searches: boolean, referee: Referee): void {
  if (searches) findItemOnCard(state, spendCard(state, referee), referee);
  else referee.tell(`${state.sheriff.name} leaves it be.`);
  settle(state, referee);
}

export function fight(
  state: Pocket,
  encounter: Encounter,
  { weapons, bothBarrels = false }: Extract<PocketCommand, { type: 'fight' }>,
  referee: Referee,
): void {
  const chosen =
    attacksAgainst(state, encounter).find(
      (attack) => attack.weapons.join() === weapons.join() && attack.bothBarrels === bothBarrels,
    ) ?? referee.refuse('You cannot fight with that.');
  referee.label(`Fight ${enemyNames(state.rules, encounter)}`);
  referee.tell(
    `${state.sheriff.name} fights with the ${chosen.name}: attack ${chosen.attack} (${chosen.working}) against ${enemyAttack(state.rules, encounter)}.`,
  );
  state.gear.forEach(
    (piece, index) => (piece.shots = chosen.shotsLeft[weapons.indexOf(index)] ?? piece.shots),
  );
  state.ammunition -= chosen.reloads;
  if (chosen.reloads > 0) referee.tell('Reloading uses up spare ammunition.');
  changeHealth(state, -chosen.damage, referee);
  settle(state, referee);
}
