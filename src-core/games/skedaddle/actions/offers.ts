import { type ActionKind, whyNoAction } from './take-action';
import type { Battle, Figure } from '../state/battle-state';
import { awaitingOrders, isUnderCommand } from '../turn/orders';
import { planFight } from './close-combat';
import { actingFigure } from '../turn/current-activation';
import { whyCannotDeputize, whyNotDeputy } from './deputize';
import { whyNotHide } from './hiding';
import { whyNotMount } from './horses';
import { enemiesOf, friendsOf, isStanding, looseHorses } from '../state/pieces';
import { whyNotRecover } from './recovering';
import { armsToReload, jammedArms } from './reloading';
import type { Weapon } from '../state/rule-set';
import { armsOf, whyNotReady } from '../state/weapons';
import type { Phrase } from '../../../geometry/phrase';

/** Null if any choice is free of objection; otherwise the first objection. */
function unlessAnyAllowed(objections: readonly (string | null)[], ifNone: string): string | null {
  return objections.includes(null) ? null : (objections[0] ?? ifNone);
}

function whyUnarmed(battle: Battle, figure: Figure, kind: Weapon['kind'], ifNone: string): string | null {
  return unlessAnyAllowed(
    armsOf(battle.rules, figure, kind).map((arm) => whyNotReady(figure, arm)),
    ifNone,
  );
}

function whyNothingToDo(battle: Battle, figure: Figure, kind: ActionKind): Phrase | null {
  const { name } = figure;
  switch (kind) {
    case 'shoot':
      return whyUnarmed(battle, figure, 'firearm', `${name} has no firearm.`);
    case 'throw':
      return whyUnarmed(battle, figure, 'thrown', `${name} has nothing to throw.`);
    case 'reload':
      return armsToReload(battle, figure).length > 0 ? null : `${name} has nothing to reload.`;
    case 'clear-jam':
      return jammedArms(battle, figure).length > 0 ? null : `${name} has nothing jammed.`;
    case 'hide':
      return whyNotHide(battle, figure);
    case 'recover':
      return whyNotRecover(figure);
    case 'charge': {
      const plans = enemiesOf(battle, figure).map(({ id }) => planFight(battle, figure, { targetId: id }));
      return plans.some(({ objections }) => objections.length === 0)
        ? null
        : 'No enemy is in reach of a charge.';
    }
    case 'mount': {
      if (figure.horseId !== null) return `${name} is already mounted.`;
      const inReach = looseHorses(battle).some((horse) => whyNotMount(battle, figure, horse) === null);
      return inReach ? null : 'No loose horse is in reach.';
    }
    case 'dismount':
      return figure.horseId === null ? `${name} is not mounted.` : null;
    case 'deputize': {
      const anyone = friendsOf(battle, figure).some(
        (friend) => whyNotDeputy(battle, figure, friend) === null,
      );
      return whyCannotDeputize(battle, figure) ?? (anyone ? null : 'No friend is in reach to deputize.');
    }
    default:
      return null;
  }
}

/** Why a kind of action is not open to a figure now, before any target is chosen. */
export function whyNotOffered(battle: Battle, figure: Figure, kind: ActionKind): Phrase | null {
  return whyNoAction(battle, figure, kind) ?? whyNothingToDo(battle, figure, kind);
}

/** Who has something to do now, the most pressing first. */
export function readyToAct(battle: Battle): Figure[] {
  const free = battle.figures.filter((figure) => isStanding(figure) && figure.freeActions.length > 0);
  const acting = actingFigure(battle);
  const own = acting && isStanding(acting) && (battle.activation?.actionsLeft ?? 0) > 0 ? [acting] : [];
  return [...new Set([...free, ...awaitingOrders(battle), ...own])];
}

/**
 * Whether the rules, rather than the players' hands, are what moves this figure just now. That holds until the next
 * card, so one action or one order too many is refused with its reason.
 */
export function isInPlay(battle: Battle, figure: Figure): boolean {
  return (
    battle.activation?.figureId === figure.id ||
    isUnderCommand(battle, figure) ||
    figure.freeActions.length > 0
  );
}
