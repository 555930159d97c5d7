import { rulesOf } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { modifiersText } from '../../../engine/modifiers';
import { isReady } from './abilities';
import { damageOf } from './odds';
import { activePlayer, currentAttack, type GunBattle, gunOf, type Player, playerAt, winnerOf } from './state';

export function rollDamage(state: GunBattle, referee: Referee): void {
  const attack = currentAttack(state);
  const attacker = activePlayer(state);
  const gun = gunOf(state, attacker);
  const sides = rulesOf(state).settings.damageByFace.length;
  const [face = 1] = referee.roll({ sides, count: 1, purpose: `${attacker.name} rolls for damage` });
  attack.damageFace = face;
  attack.toDamage = gun?.perk === 'damage' ? [{ reason: gun.name, amount: gun.amount }] : [];
  const bonus = attack.toDamage.length > 0 ? `, with ${modifiersText(attack.toDamage)}` : '';
  referee.record({
    type: 'rolled',
    text: `${damageOf(state, attack)} damage${bonus}.`,
    sides,
    faces: [face],
  });
  if (face < sides && isReady(state, 'lucky')) state.stage = { kind: 'reroll-damage' };
  else askAttacker(state, referee);
}

export function askAttacker(state: GunBattle, referee: Referee): void {
  if (activePlayer(state).hand.length > 0 || isReady(state, 'sharpshooter')) state.stage = { kind: 'worsen' };
  else askTarget(state, referee);
}

export function askTarget(state: GunBattle, referee: Referee): void {
  const attack = currentAttack(state);
  if (playerAt(state, attack.target).hand.length > 0 && damageOf(state, attack) > 0)
    state.stage = { kind: 'soften' };
  else dealDamage(state, referee);
}

function fall(state: GunBattle, player: Player, referee: Referee): void {
  state.piles.discard.push(...player.hand.splice(0), ...(player.gun ? [player.gun] : []));
  player.gun = null;
  player.ammo = 0;
  referee.tell(`${player.name} goes down.`);
  if (winnerOf(state) !== null)
    referee.record({ type: 'milestone', text: `${activePlayer(state).name} wins` });
}

export function dealDamage(state: GunBattle, referee: Referee): void {
  const attack = currentAttack(state);
  const target = playerAt(state, attack.target);
  const damage = damageOf(state, attack);
  target.hitPoints = Math.max(0, target.hitPoints - damage);
  attack.result = 'hit';
  state.stage = { kind: 'act' };
  referee.tell(`${target.name} takes ${damage || 'no'} damage, and has ${target.hitPoints} left.`);
  if (target.hitPoints === 0) fall(state, target, referee);
}
