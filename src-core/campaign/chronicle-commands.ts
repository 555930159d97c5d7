import { z } from 'zod';
import { battleSchema } from '../games/skedaddle/state/battle-integrity';
import { byType } from '../engine/command-schema';
import { chanceSchema } from '../engine/chance';
import type { Referee } from '../engine/game';
import { applyAftermathOrder, beginAftermath, aftermathOrderSchema } from './aftermath-commands';
import type { Campaign } from './campaign-state';
import { applyCareerOrder, careerOrderSchema } from './career-commands';
import { openVeteran } from './careers';
import { applyLedgerCommand, ledgerCommandSchema } from './ledger';
import { warbandOf } from './members';
import { hire } from './town';

export const chronicleCommandSchema = z.lazy(() =>
  z.object({ area: z.literal('chronicle') }).and(
    z.union([
      byType({
        'set-dice': { dice: chanceSchema.shape.dice },
        'begin-aftermath': { battleId: z.string(), battle: battleSchema },
        aftermath: { battleId: z.string(), order: aftermathOrderSchema, battle: battleSchema.optional() },
        career: { memberId: z.string(), order: careerOrderSchema },
        hire: { warbandId: z.string(), typeName: z.string() },
      }),
      ledgerCommandSchema,
    ]),
  ),
);

export type ChronicleCommand = z.infer<typeof chronicleCommandSchema>;

export function applyChronicleCommand(campaign: Campaign, command: ChronicleCommand, referee: Referee): void {
  switch (command.type) {
    case 'set-dice':
      campaign.chance.dice = command.dice;
      return referee.tell(`Use ${command.dice} dice.`);
    case 'begin-aftermath':
      return beginAftermath(campaign, command.battleId, command.battle, referee);
    case 'aftermath':
      return applyAftermathOrder(campaign, command, referee);
    case 'career':
      return applyCareerOrder(campaign, openVeteran(campaign, command.memberId), command.order, referee);
    case 'hire':
      return hire(campaign, warbandOf(campaign, command.warbandId), command.typeName, referee);
    default:
      return applyLedgerCommand(campaign, command, referee);
  }
}
