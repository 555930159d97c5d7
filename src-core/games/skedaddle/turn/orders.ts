import type { Referee } from '../../../engine/game';
import type { Battle, Figure } from '../state/battle-state';
import { actingFigure, whyNotWholeActivation } from './current-activation';
import { type Reading, survey, whyTooFar } from '../rules/measuring';
import { figureOf, friendsOf } from '../state/pieces';
import { abilityLevel } from '../rules/influences';
import { asLimit, phrase, type Phrase } from '../../../geometry/phrase';
import { mention, tell } from '../events/tell';
import { areEnemies } from '../state/alliances';

export function commandLevel(battle: Battle, figure: Figure): number {
  return abilityLevel(battle, figure, 'command');
}

function whyBeyondCommand(
  battle: Battle,
  commander: Figure,
  friend: Figure,
  reading?: Reading,
): Phrase | null {
  const reach = { of: 'Command', inches: battle.rules.settings.commandRangeInches.value };
  return whyTooFar(battle, friend.id, survey(battle, commander.id, friend.id, reading).inches, reach);
}

export function whyNotCommand(battle: Battle, figure: Figure): string | null {
  if (commandLevel(battle, figure) === 0) return `${figure.name} does not have Command.`;
  return whyNotWholeActivation(battle, figure, 'Command');
}

function friendsInRange(battle: Battle, commander: Figure, readings: Record<string, Reading> = {}): Figure[] {
  return friendsOf(battle, commander).filter(
    (friend) => whyBeyondCommand(battle, commander, friend, readings[friend.id]) === null,
  );
}

export function whyNobodyToCommand(
  battle: Battle,
  commander: Figure,
  inRange = friendsInRange(battle, commander),
): Phrase | null {
  const rangeInches = battle.rules.settings.commandRangeInches.value;
  return inRange.length > 0
    ? null
    : phrase`No friend is within ${asLimit(rangeInches)} of ${commander.name}.`;
}

/** Ranges are taken now. With no map, `readings` holds any that the players measured, by figure id. */
export function giveCommand(battle: Battle, referee: Referee, readings: Record<string, Reading> = {}): void {
  const commander = actingFigure(battle);
  if (!commander || !battle.activation) return referee.refuse('Draw a character’s card first.');
  referee.refuseUnlessWaived(whyNotCommand(battle, commander));
  const orders = Math.max(1, commandLevel(battle, commander));
  const inRange = friendsInRange(battle, commander, readings);
  const rangeInches = battle.rules.settings.commandRangeInches.value;
  referee.refuseUnlessWaived(whyNobodyToCommand(battle, commander, inRange));

  Object.assign(battle.activation, { actionsLeft: 0, moveLeftInches: 0, ended: false });
  battle.activation.command = { orders, inRange: inRange.map(({ id }) => id), ordered: [] };
  tell(referee, { kind: 'command', actor: mention(commander), orders });
  if (battle.mapped && inRange.length > 0) {
    tell(referee, { kind: 'in-command-range', rangeInches, friends: inRange.map(mention) });
  }
}

/** Whether a Command is being given to this figure's side or an ally, in range of it or not. */
export function isUnderCommand(battle: Battle, figure: Figure): boolean {
  const commander = actingFigure(battle);
  if (!battle.activation?.command || !commander) return false;
  return commander.id !== figure.id && !areEnemies(battle, commander, figure);
}

export function whyNotOrdered(battle: Battle, figure: Figure): Phrase | null {
  const [command, commander] = [battle.activation?.command, actingFigure(battle)];
  if (!command || !commander) return 'Nobody is giving orders.';
  if (command.ordered.includes(figure.id)) return `${figure.name} has had an order; nobody takes two.`;
  if (command.ordered.length >= command.orders) {
    const orders = command.orders === 1 ? 'the one order' : `all ${command.orders} orders`;
    return `${commander.name} has given ${orders} of Command ${command.orders}.`;
  }
  if (battle.activation?.ended) return `${commander.name}’s activation is over.`;
  if (command.inRange.includes(figure.id)) return null;
  return (
    whyBeyondCommand(battle, commander, figure) ??
    `${figure.name} was out of range when the Command was given.`
  );
}

/** The friends who can still take an order. */
export function awaitingOrders(battle: Battle): Figure[] {
  return (battle.activation?.command?.inRange ?? [])
    .map((id) => figureOf(battle, id))
    .filter((friend) => friend.status === 'standing' && isUnderCommand(battle, friend))
    .filter((friend) => whyNotOrdered(battle, friend) === null);
}
