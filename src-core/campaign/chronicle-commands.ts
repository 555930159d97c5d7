import type { Chance } from '../engine/chance';
import type { Referee } from '../engine/game';
import type { Battle } from '../games/skedaddle/state/battle-state';
import { type AftermathOrder, applyAftermathOrder, beginAftermath } from './aftermath-commands';
import type { Campaign } from './campaign-state';
import { applyCareerOrder, type CareerOrder } from './career-commands';
import { openVeteran } from './careers';
import { applyLedgerCommand, type LedgerCommand } from './ledger';
import { warbandOf } from './members';
import { hire } from './town';

export type ChronicleCommand = { area: 'chronicle' } & (
  | { type: 'set-dice'; dice: Chance['dice'] }
  | { type: 'begin-aftermath'; battleId: string; battle: Battle }
  | { type: 'aftermath'; battleId: string; order: AftermathOrder }
  | { type: 'career'; memberId: string; order: CareerOrder }
  | { type: 'hire'; warbandId: string; typeName: string }
  | LedgerCommand
);

export function applyChronicleCommand(campaign: Campaign, command: ChronicleCommand, referee: Referee): void {
  switch (command.type) {
    case 'set-dice':
      campaign.chance.dice = command.dice;
      return referee.tell(`Use ${command.dice} dice.`);
    case 'begin-aftermath':
      return beginAftermath(campaign, command.battleId, command.battle, referee);
    case 'aftermath':
      return applyAftermathOrder(campaign, command.battleId, command.order, referee);
    case 'career':
      return applyCareerOrder(campaign, openVeteran(campaign, command.memberId), command.order, referee);
    case 'hire':
      return hire(campaign, warbandOf(campaign, command.warbandId), command.typeName, referee);
    default:
      return applyLedgerCommand(campaign, command, referee);
  }
}
