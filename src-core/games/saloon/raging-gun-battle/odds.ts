import { rulesOf } from '../../../engine/drafts';
import { type Modifier, total } from '../../../engine/modifiers';
import {
  abilityOf,
  activePlayer,
  type Attack,
  type AttackSource,
  cardNamed,
  gunOf,
  playerAt,
  type Table,
} from './state';

/** What an attack starts with, before Advantage cards and Stealth. */
export function hitModifiers(table: Table, target: number, source: AttackSource): Modifier[] {
  const attacker = activePlayer(table);
  const gun = gunOf(table, attacker);
  const causes = [
    typeof source === 'object' && cardNamed(table, source.card),
    source === 'fast' && abilityOf(table, attacker, 'fast'),
    (source === 'gun' || gun?.perk === 'hit') && gun,
    abilityOf(table, playerAt(table, target), 'danger-sense'),
  ];
  return causes.flatMap((cause) => (cause ? [{ reason: cause.name, amount: cause.amount }] : []));
}

/** The lowest face that hits. */
export function faceNeeded(table: Table, modifiers: readonly Modifier[]): number {
  return Math.max(1, rulesOf(table).settings.hitsOn - total(modifiers));
}

export function chanceToHit(table: Table, modifiers: readonly Modifier[]): number {
  const { hitDie } = rulesOf(table).settings;
  return Math.max(0, hitDie + 1 - faceNeeded(table, modifiers)) / hitDie;
}

export function damageOf(table: Table, { damageFace, toDamage }: Attack): number {
  return Math.max(0, (rulesOf(table).settings.damageByFace[(damageFace ?? 0) - 1] ?? 0) + total(toDamage));
}
