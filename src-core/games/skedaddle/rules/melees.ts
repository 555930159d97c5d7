import type { Battle, Figure } from '../state/battle-state';
import { areInContact } from './measuring';
import { enemiesOf, figureOf, isStanding } from '../state/pieces';
import { areEnemies } from '../state/alliances';

/** Those whom a figure is in close combat with. */
export function opponentsOf(battle: Battle, figure: Figure): Figure[] {
  return battle.melees
    .filter((pair) => pair.includes(figure.id))
    .map(([first, second]) => figureOf(battle, first === figure.id ? second : first));
}

export function isInCloseCombat(battle: Battle, figure: Figure): boolean {
  return battle.melees.some((pair) => pair.includes(figure.id));
}

export function engage(battle: Battle, first: Figure, second: Figure): void {
  if (!opponentsOf(battle, first).some(({ id }) => id === second.id))
    battle.melees.push([first.id, second.id]);
}

function keepMelees(battle: Battle, keep: (pair: [string, string]) => boolean): void {
  if (!battle.melees.every(keep)) battle.melees = battle.melees.filter(keep);
}

export function disengage(battle: Battle, figure: Figure): void {
  keepMelees(battle, (pair) => !pair.includes(figure.id));
}

/** After a figure has been put somewhere new, it fights exactly the enemies that it touches. */
export function engageByContact(battle: Battle, figure: Figure): void {
  disengage(battle, figure);
  if (!battle.mapped || !isStanding(figure)) return;
  for (const enemy of enemiesOf(battle, figure)) {
    if (areInContact(battle, figure.id, enemy.id)) engage(battle, figure, enemy);
  }
}

/** Ends each close combat that has lost a fighter, or whose fighters are now friends. */
export function endSettledMelees(battle: Battle): void {
  keepMelees(battle, ([firstId, secondId]) => {
    const [first, second] = [figureOf(battle, firstId), figureOf(battle, secondId)];
    return isStanding(first) && isStanding(second) && areEnemies(battle, first, second);
  });
}
