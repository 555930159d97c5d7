import type { Referee } from '../../../engine/game';
import { takeAction } from './take-action';
import type { Battle, Figure } from '../state/battle-state';
import { type Arm, armAt, armsOf } from '../state/weapons';

export function armsToReload({ rules }: Battle, figure: Figure): Arm[] {
  return armsOf(rules, figure, 'firearm').filter(({ carried, weapon }) => carried.shotsLeft < weapon.shots);
}

export function jammedArms({ rules }: Battle, figure: Figure): Arm[] {
  return armsOf(rules, figure).filter(({ carried }) => carried.jammed);
}

export function reload(battle: Battle, referee: Referee, figure: Figure, slot: number): void {
  const { carried, weapon } = armAt(battle.rules, figure, slot, 'firearm');
  takeAction(battle, referee, figure, {
    kind: 'reload',
    weapon: weapon.name,
    objections: [
      carried.shotsLeft >= weapon.shots ? `${figure.name}’s ${weapon.name} is fully loaded.` : null,
    ],
    resolve() {
      carried.shotsLeft = weapon.shots;
    },
  });
}

export function clearJam(battle: Battle, referee: Referee, figure: Figure, slot: number): void {
  const { carried, weapon } = armAt(battle.rules, figure, slot);
  takeAction(battle, referee, figure, {
    kind: 'clear-jam',
    weapon: weapon.name,
    objections: [carried.jammed ? null : `${figure.name}’s ${weapon.name} is not jammed.`],
    resolve() {
      carried.jammed = false;
    },
  });
}
