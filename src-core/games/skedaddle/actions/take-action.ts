import type { Referee } from '../../../engine/game';
import { counted } from '../../../words';
import type { Battle, Figure } from '../state/battle-state';
import { isUnderCommand, whyNotOrdered } from '../turn/orders';
import { endActivation, whyOffTable, whyShocked } from '../turn/current-activation';
import { isInCloseCombat } from '../rules/melees';
import { provokeSnakes } from '../rules/rattlesnakes';
import { mention, tell } from '../events/tell';
import { type ActionEvent, actionLabel } from '../events/action-events';
import type { Phrase } from '../../../geometry/phrase';
import { announce } from '../rules/announce';

export type ActionKind =
  | 'move'
  | 'shoot'
  | 'reload'
  | 'hide'
  | 'charge'
  | 'scrap'
  | 'break-away'
  | 'recover'
  | 'mount'
  | 'dismount'
  | 'throw'
  | 'clear-jam'
  | 'deputize'
  | 'other';

const ATTACKS: readonly ActionKind[] = ['shoot', 'charge', 'scrap', 'throw'];
const CLOSE_COMBAT_ACTIONS: readonly ActionKind[] = ['scrap', 'break-away'];
const POSSIBLE_ANYWHERE: readonly ActionKind[] = ['recover', 'other'];

/** What pays for an action: a special card, the figure's own card, or a commander's. */
export type ActionSource = 'free' | 'card' | 'order';

function freeActionIndex(figure: Figure, kind: ActionKind): number {
  const exact = figure.freeActions.findIndex((action) => action === kind);
  return exact >= 0 ? exact : figure.freeActions.indexOf('any');
}

export function actionSource(battle: Battle, figure: Figure, kind: ActionKind): ActionSource | null {
  if (freeActionIndex(figure, kind) >= 0) return 'free';
  if (battle.activation?.figureId === figure.id) return 'card';
  return isUnderCommand(battle, figure) ? 'order' : null;
}

function whyUnpaid(battle: Battle, figure: Figure, kind: ActionKind, cost: number): Phrase | null {
  const source = actionSource(battle, figure, kind);
  const { activation } = battle;
  if (source === 'free') return null;
  if (source === 'order') return whyNotOrdered(battle, figure);
  if (source === null || !activation) return `It is not ${figure.name}’s card.`;
  if (activation.command) return `${figure.name} gave up the activation to Command.`;
  if (activation.actionsLeft < cost) return `${figure.name} has no actions left.`;
  const attacks = battle.rules.settings.attacksPerActivation.value;
  const attacksSpent = ATTACKS.includes(kind) && activation.attacksMade >= attacks;
  return attacksSpent
    ? `${figure.name} has attacked; an activation allows ${counted(attacks, 'attack')}.`
    : null;
}

function whyNotHere(battle: Battle, figure: Figure, kind: ActionKind): string | null {
  if (POSSIBLE_ANYWHERE.includes(kind)) return null;
  const fighting = isInCloseCombat(battle, figure);
  if (CLOSE_COMBAT_ACTIONS.includes(kind)) return fighting ? null : `${figure.name} is not in close combat.`;
  if (!fighting) return null;
  if (kind === 'reload') return 'Nobody reloads in close combat.';
  return `${figure.name} is in close combat, and must Scrap or Break away.`;
}

/** The checks that every action shares. Each rule adds its own. */
export function whyNoAction(battle: Battle, figure: Figure, kind: ActionKind, cost = 1): Phrase | null {
  return (
    whyOffTable(figure) ??
    whyUnpaid(battle, figure, kind, cost) ??
    (kind === 'recover' ? null : whyShocked(figure)) ??
    whyNotHere(battle, figure, kind)
  );
}

type Details<Event> = Event extends unknown ? Omit<Event, 'actor' | 'onOrders'> : never;

/** What the log keeps of an action, and how it is carried out. */
export type Deed = Details<ActionEvent> & DeedRules;

interface DeedRules {
  /** The rule's own reasons to refuse. */
  objections?: readonly (Phrase | null)[];
  /** Actions spent from the figure's own card, if not 1. */
  cost?: number;
  resolve?: () => void;
  /** The camera saw it done, so objections are told and refuse nothing. */
  isSeen?: boolean;
}

function pay(
  { activation }: Battle,
  figure: Figure,
  source: ActionSource | null,
  kind: ActionKind,
  cost = 1,
): void {
  if (activation?.unusedInches) delete activation.unusedInches[figure.id];
  if (source === 'free') figure.freeActions.splice(freeActionIndex(figure, kind), 1);
  if (source === 'order') activation?.command?.ordered.push(figure.id);
  if (source !== 'card' || !activation) return;
  activation.actionsLeft = Math.max(0, activation.actionsLeft - cost);
  activation.actionsSpent += cost;
  activation.moveLeftInches = 0;
  if (ATTACKS.includes(kind)) activation.attacksMade++;
}

function isUsedUp({ activation }: Battle): boolean {
  if (!activation) return false;
  const { command } = activation;
  return command ? command.ordered.length >= command.orders : activation.actionsLeft === 0;
}

/** Checks, pays for and resolves one action, then lets whatever follows an action happen. */
export function takeAction(battle: Battle, referee: Referee, figure: Figure, deed: Deed): void {
  const { objections = [], cost, resolve, ...details } = deed;
  const kind = deed.kind === 'pick-up' || deed.kind === 'get-away' ? 'other' : deed.kind;
  const offTable = whyOffTable(figure);
  if (offTable) referee.refuse(offTable);
  const against = [whyNoAction(battle, figure, kind, cost), ...objections];
  if (!deed.isSeen) for (const objection of against) referee.refuseUnlessWaived(objection);

  const source = actionSource(battle, figure, kind);
  pay(battle, figure, source, kind, cost);
  if (referee.keepsEvents) {
    const event = { ...details, actor: mention(figure), ...(source === 'order' && { onOrders: true }) };
    referee.label(actionLabel(event));
    tell(referee, event);
  }
  for (const objection of deed.isSeen ? against : [])
    if (objection !== null) tell(referee, { kind: 'pointed-out', objection });
  resolve?.();
  // Only now, so that an attack from hiding counts as one.
  if (kind === 'move' || ATTACKS.includes(kind)) figure.hidden = false;
  if (kind === 'move') announce(battle, referee, { moment: 'move-ends', subject: figure });
  announce(battle, referee, { moment: 'action-ends', subject: figure });

  if (source === 'order') provokeSnakes(battle, referee, figure);
  if ((source === 'order' || source === 'card') && isUsedUp(battle)) endActivation(battle, referee);
}
