import { rollDie } from '../../../engine/dice';
import { rulesOf } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { takeOut } from '../../../engine/piles';
import { isReady } from './abilities';
import { activePlayer, type AmmoRoll, cardNamed, type GunBattle, playerAt } from './state';

export function takeUpGun(state: GunBattle, name: string): void {
  const player = activePlayer(state);
  takeOut(player.hand, name);
  if (player.gun) state.piles.discard.push(player.gun);
  player.gun = name;
  player.ammo = rulesOf(state).settings.gunAmmo;
}

export function rollAmmo(state: GunBattle, { card, seat }: Omit<AmmoRoll, 'face'>, referee: Referee): void {
  const sides = cardNamed(state, card).amount;
  const { name } = activePlayer(state);
  const face = rollDie(referee, { sides, purpose: `${name} rolls for ammo` });
  if (face < sides && isReady(state, 'lucky')) state.stage = { kind: 'reroll-ammo', card, seat, face };
  else changeAmmo(state, { card, seat, face }, referee);
}

export function changeAmmo(state: GunBattle, { card, seat, face }: AmmoRoll, referee: Referee): void {
  const player = playerAt(state, seat);
  player.ammo = Math.max(0, player.ammo + (cardNamed(state, card).effect === 'load' ? face : -face));
  state.stage = { kind: 'act' };
  referee.tell(`${player.name} now has ${player.ammo} ammo.`);
}
