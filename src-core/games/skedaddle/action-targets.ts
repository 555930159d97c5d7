import { whyRefused } from '../../engine/step';
import { chargedBy, type Drag, moverOf } from './actions/dragging';
import { stoppedAtMoveEnd } from './actions/meant-moves';
import { whyNotOffered } from './actions/offers';
import { armsToReload, jammedArms } from './actions/reloading';
import { nearestFirst } from './actions/targets';
import type { BattleCommand } from './commands';
import { skedaddle } from './game';
import type { Battle, Figure } from './state/battle-state';
import { friendsOf, isStanding, looseHorses, nameOf, pieceOf } from './state/pieces';
import { type Arm, armsOf, isReady } from './state/weapons';

/** One way to finish an action. Those with an objection are listed too, since it may be waived. */
export interface ActionTarget {
  label: string;
  command: BattleCommand;
  pieceId?: string;
  objection: ReturnType<typeof whyRefused>;
}

function target(battle: Battle, label: string, command: BattleCommand, pieceId?: string): ActionTarget {
  return { label, command, pieceId, objection: whyRefused(skedaddle, battle, command) };
}

/** Two derringers in the same state are one choice. */
export function distinctArms(arms: readonly Arm[]): Arm[] {
  const key = ({ carried }: Arm): string => JSON.stringify(carried);
  return arms.filter((arm, index) => arms.findIndex((other) => key(other) === key(arm)) === index);
}

/** What is ready to be thrown, or with nothing ready, all that is carried. */
export function armsToThrow(battle: Battle, figure: Figure): Arm[] {
  const carried = armsOf(battle.rules, figure, 'thrown');
  return distinctArms(carried.some(isReady) ? carried.filter(isReady) : carried);
}

/** The weapons, horses or friends that an action can be given for. Pieces come nearest first. */
export function actionTargets(
  battle: Battle,
  figure: Figure,
  type: 'reload' | 'clear-jam' | 'mount' | 'deputize',
): ActionTarget[] {
  const figureId = figure.id;
  switch (type) {
    case 'reload':
    case 'clear-jam':
      return distinctArms(type === 'reload' ? armsToReload(battle, figure) : jammedArms(battle, figure)).map(
        ({ slot, weapon }) => target(battle, weapon.name, { type, figureId, slot }),
      );
    case 'mount': {
      const horses = nearestFirst(battle, figureId, looseHorses(battle)).map(({ id }) =>
        target(battle, nameOf(battle, id), { type, figureId, horseId: id }, id),
      );
      const inReach = horses.filter(({ objection }) => objection === null);
      return inReach.length > 0 ? inReach : horses;
    }
    case 'deputize':
      return nearestFirst(battle, figureId, friendsOf(battle, figure)).map(({ id, name }) =>
        target(battle, name, { type, figureId, targetId: id }, id),
      );
  }
}

export function snakeStrikeTargets(battle: Battle, snakeId: string): ActionTarget[] {
  return nearestFirst(battle, snakeId, battle.figures.filter(isStanding)).map(({ id, name }) =>
    target(battle, name, { type: 'snake-strike', snakeId, figureId: id }, id),
  );
}

/** A drag is a Move, a Charge onto an enemy, a Mount onto a horse, or else a placing by hand. */
export function commandOfDrag(battle: Battle, drag: Drag): BattleCommand {
  const { pieceId, to, ontoId, byHand, corners, roof } = drag;
  const mover = moverOf(battle, pieceId, byHand);
  if (!mover) return { type: 'place', pieceId, to, roof };
  const figureId = mover.id;
  const enemy = chargedBy(battle, mover, drag);
  if (enemy) return { type: 'charge', figureId, targetId: enemy.id, corners };
  const onto = ontoId === null ? null : pieceOf(battle, ontoId);
  if (onto?.kind === 'horse' && whyNotOffered(battle, mover, 'mount') === null) {
    return { type: 'mount', figureId, horseId: onto.model.id };
  }
  return { type: 'move', figureId, waypoints: stoppedAtMoveEnd(battle, mover, [...corners, to], roof), roof };
}
