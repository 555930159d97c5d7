import { findNamed } from '../../../reading/names';
import { priceCents } from '../posse/prices';
import { characterOfType, mayJoin } from '../posse/recruiting';
import type { Enlisted } from '../state/battle-state';
import type { RuleSet } from '../state/rule-set';
import { SCENARIO_LIMITS } from '../state/scenario-state';
import type { SideSetup } from '../turn/setup';

export const MOST_CHANGES = 6;

/** One change to a side's posse. `place` is in the posse before any change, and `cents` is what the side gains in price. */
export type PosseChange = { side: number; cents: number } & (
  | { kind: 'recruit'; place: null; becomes: Enlisted }
  | { kind: 'leave-out'; place: number; was: Enlisted; becomes: null }
  | { kind: 'replace'; place: number; was: Enlisted; becomes: Enlisted }
  | { kind: 'rearm'; place: number; was: Enlisted; becomes: Enlisted; gives: string; takes: string | null }
);

/** A saved warband takes in no strangers, so it is open only to changes among its own. */
export type Freedom = 'any' | 'own-members' | 'none';

function rearmings(rules: RuleSet, was: Enlisted, side: number, place: number): PosseChange[] {
  return rules.weapons
    .filter(({ name, gearCards }) => gearCards > 0 && !was.weapons.includes(name))
    .flatMap((weapon) => {
      const slot = was.weapons.findIndex((name) => {
        const held = findNamed(rules.weapons, name);
        return held?.kind === weapon.kind && held.firesInCloseCombat === weapon.firesInCloseCombat;
      });
      const weapons = slot < 0 ? [...was.weapons, weapon.name] : was.weapons.with(slot, weapon.name);
      const becomes = { ...was, weapons };
      const cents = priceCents(rules, becomes) - priceCents(rules, was);
      const takes = was.weapons[slot] ?? null;
      return { kind: 'rearm', side, place, was, becomes, gives: weapon.name, takes, cents };
    });
}

/** Every single change open to a side. Its first character leads it, or is a scenario's named figure, and so stays. */
export function changesOpenTo(
  rules: RuleSet,
  { allegiance, posse }: SideSetup,
  side: number,
  freedom: Freedom,
): PosseChange[] {
  if (freedom === 'none') return [];
  const strangers = (freedom === 'any' ? rules.characterTypes : [])
    .filter((type) => mayJoin(allegiance, type) && posse.every((member) => member.type !== type.name))
    .map((type) => characterOfType(rules, type));
  const price = (character: Enlisted): number => priceCents(rules, character);
  const hasRoom = posse.length + MOST_CHANGES <= SCENARIO_LIMITS.forceSize;
  const recruits = (hasRoom ? strangers : []).map((becomes): PosseChange => ({
    kind: 'recruit',
    side,
    place: null,
    becomes,
    cents: price(becomes),
  }));
  const ownChanges = posse.flatMap((was, place): PosseChange[] => {
    if (place === 0) return rearmings(rules, was, side, place);
    const replacements = strangers.map((stranger): PosseChange => {
      const becomes = { ...stranger, weapons: was.weapons };
      return { kind: 'replace', side, place, was, becomes, cents: price(becomes) - price(was) };
    });
    return [
      { kind: 'leave-out', side, place, was, becomes: null, cents: -price(was) },
      ...rearmings(rules, was, side, place),
      ...replacements,
    ];
  });
  return [...ownChanges, ...recruits].filter(({ cents }) => cents !== 0);
}

export function changedPosse(
  posse: readonly Enlisted[],
  side: number,
  changes: readonly PosseChange[],
): Enlisted[] {
  const own = changes.filter((change) => change.side === side);
  return [
    ...posse.flatMap((character, place) => {
      const change = own.find((other) => other.place === place);
      return change ? (change.becomes ?? []) : character;
    }),
    ...own.flatMap((change) => (change.kind === 'recruit' ? change.becomes : [])),
  ];
}

/** "Leave out Thug", for a line under its side's name. */
export function changeText(change: PosseChange): string {
  switch (change.kind) {
    case 'recruit': {
      const { name, weapons } = change.becomes;
      return `Add ${name}${weapons.length > 0 ? ` (${weapons.join(', ')})` : ''}`;
    }
    case 'leave-out':
      return `Leave out ${change.was.name}`;
    case 'replace':
      return `Field ${change.becomes.name} in place of ${change.was.name}, with the same weapons`;
    case 'rearm':
      return `Give ${change.was.name} the ${change.gives}${change.takes ? ` in place of the ${change.takes}` : ''}`;
  }
}
