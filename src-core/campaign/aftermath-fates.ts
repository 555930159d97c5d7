import type { Referee } from '../engine/game';
import { clamp } from '../numbers';
import { injuryEffect } from './careers';
import type { Fate, Fighter } from './chronicle';
import { rollForFace, rollOnTable } from './chronicle-dice';
import type { ChronicleRules } from '../rulebook/chronicle-rules';

/** "1 dies · 2–3 injured · 4–6 recovers". */
export function fateTable({ settings: { fateDie, deathUpTo, injuryUpTo } }: ChronicleRules): string {
  const lastDeath = Math.min(deathUpTo.value, fateDie.value);
  const lastInjury = clamp(injuryUpTo.value, lastDeath, fateDie.value);
  const bands = [
    [1, lastDeath, 'dies'],
    [lastDeath + 1, lastInjury, 'injured'],
    [lastInjury + 1, fateDie.value, 'recovers'],
  ] as const;
  return bands
    .filter(([from, to]) => from <= to)
    .map(([from, to, fate]) => `${from === to ? from : `${from}–${to}`} ${fate}`)
    .join(' · ');
}

export function fateText(fate: Fate): string {
  if (fate.kind === 'injured') return `${fate.injury.name}, ${injuryEffect(fate.injury)}`;
  return fate.kind === 'dies' ? 'Dies' : 'Recovers';
}

export function possibleFates({ injuries }: ChronicleRules): Fate[] {
  return [
    { kind: 'recovers' },
    ...injuries.map((injury): Fate => ({ kind: 'injured', injury })),
    { kind: 'dies' },
  ];
}

export function rollFate(rules: ChronicleRules, fighter: Fighter, referee: Referee): void {
  const { fateDie, deathUpTo, injuryUpTo } = rules.settings;
  const { name } = fighter.sheet;
  const { result: face, roll } = rollForFace(
    referee,
    fateDie.value,
    `${name} rolls to pull through`,
    fateTable(rules),
  );
  fighter.fateRoll = roll;
  if (face <= deathUpTo.value) fighter.fate = { kind: 'dies' };
  else if (face > injuryUpTo.value) fighter.fate = { kind: 'recovers' };
  else {
    const injury = rollOnTable(referee, rules.injuries, `${name} rolls for the injury`);
    fighter.fate = { kind: 'injured', injury: { ...injury.result } };
    fighter.fateRoll = `${roll}, then ${injury.roll}`;
  }
  referee.tell(`${name}: ${fateText(fighter.fate)}.`);
}
