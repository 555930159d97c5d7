import { rulesOf } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { modifiersText } from '../../../engine/modifiers';
import { percent } from '../../../words';
import { isReady } from './abilities';
import { rollDamage } from './damage';
import { chanceToHit, faceNeeded, hitModifiers } from './odds';
import {
  activePlayer,
  type Attack,
  type AttackSource,
  currentAttack,
  type GunBattle,
  gunOf,
  opponentsOf,
  playerAt,
  type Table,
} from './state';
import { spendCard } from './turn';

/** The attacks left this turn that cost no card, best first. */
export function attacksLeft(table: Table): Extract<AttackSource, string>[] {
  const { used } = table.turn;
  const left = {
    free: !used.includes('free'),
    gun: gunOf(table, activePlayer(table))?.perk === 'extra-attack' && !used.includes('gun'),
    fast: isReady(table, 'fast'),
  };
  return (['free', 'gun', 'fast'] as const).filter((source) => left[source]);
}

export function whyNotOpponent(table: Table, target: number | undefined): string | null {
  const isOpponent = target !== undefined && opponentsOf(table, table.turn.seat).includes(target);
  return isOpponent ? null : 'Choose an opponent who is still standing.';
}

export function whyNotAttack(table: Table, target: number): string | null {
  if (table.stage.kind !== 'act') return 'Finish what is under way first.';
  if (activePlayer(table).ammo === 0) return 'The gun is empty. Play a Bullets card or a new gun.';
  if (table.turn.hidden.includes(target))
    return `${playerAt(table, target).name} cannot be attacked this turn.`;
  return whyNotOpponent(table, target);
}

export function declareAttack(
  state: GunBattle,
  target: number,
  source: AttackSource,
  referee: Referee,
): void {
  const objection = whyNotAttack(state, target);
  if (objection) referee.refuse(objection);
  if (typeof source === 'string' && !attacksLeft(state).includes(source)) {
    referee.refuse('That attack is not left this turn.');
  }
  const attacker = state.turn.seat;
  state.attack = {
    attacker,
    target,
    source,
    toHit: [],
    toDamage: [],
    played: [],
    hitFace: null,
    damageFace: null,
    result: null,
  };
  const defender = playerAt(state, target);
  const isFirstAttack = !state.turn.warned.includes(target);
  if (isFirstAttack) state.turn.warned.push(target);
  referee.label(`${activePlayer(state).name} attacks ${defender.name}`);
  // Whether a player is asked hangs on the size of the hand, which all can see, and never on what is in it.
  if (isFirstAttack && defender.hand.length > 0) {
    referee.tell(`${activePlayer(state).name} turns on ${defender.name}.`);
    state.stage = { kind: 'hide' };
  } else openFire(state, referee);
}

/** Pays for the attack, now that the target can no longer hide from it. */
export function openFire(state: GunBattle, referee: Referee): void {
  const attack = currentAttack(state);
  const { source, target } = attack;
  const [attacker, defender] = [activePlayer(state), playerAt(state, target)];
  attacker.ammo--;
  attack.toHit = hitModifiers(state, target, source);
  if (typeof source === 'string') {
    state.turn.used.push(source);
    referee.tell(`${attacker.name} fires${source === 'free' ? '' : ' an extra shot'} at ${defender.name}.`);
  } else {
    spendCard(state, attacker, source.card);
    attack.played.push(source.card);
    referee.tell(`${attacker.name} plays ${source.card} and fires at ${defender.name}.`);
  }
  state.stage = { kind: defender.hand.length > 0 ? 'negate' : 'aim' };
}

export function stopAttack(state: GunBattle, result: Attack['result']): void {
  currentAttack(state).result = result;
  state.stage = { kind: 'act' };
}

export function rollToHit(state: GunBattle, referee: Referee): void {
  const attack = currentAttack(state);
  const { name } = activePlayer(state);
  const test = {
    sides: rulesOf(state).settings.hitDie,
    needs: faceNeeded(state, attack.toHit),
    working: `${modifiersText(attack.toHit) || 'No modifiers'}: ${percent(chanceToHit(state, attack.toHit))} to hit`,
  };
  const [face = 1] = referee.roll({ ...test, count: 1, purpose: `${name} rolls to hit` });
  const hits = face >= test.needs;
  attack.hitFace = face;
  referee.record({ ...test, type: 'rolled', text: `${name} ${hits ? 'hits' : 'misses'}.`, faces: [face] });
  if (hits) rollDamage(state, referee);
  else if (isReady(state, 'lucky')) state.stage = { kind: 'reroll-hit' };
  else stopAttack(state, 'missed');
}
