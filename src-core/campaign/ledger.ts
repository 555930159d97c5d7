import { z } from 'zod';
import { byType } from '../engine/command-schema';
import type { Referee } from '../engine/game';
import { newId } from '../engine/ids';
import { sumOf } from '../numbers';
import type { Warband } from '../games/skedaddle/state/warband';
import { centsSchema, formatCents } from '../reading/money';
import type { Campaign } from './campaign-state';
import type { LedgerEntry } from './chronicle';
import { warbandOf } from './members';

export const ledgerCommandSchema = z.lazy(() =>
  byType({
    'add-entry': { warbandId: z.string(), cents: z.number(), reason: z.string() },
    'edit-entry': { entryId: z.string(), cents: z.number(), reason: z.string() },
    'delete-entry': { entryId: z.string() },
  }),
);

export type LedgerCommand = z.infer<typeof ledgerCommandSchema>;

export interface LedgerLine extends LedgerEntry {
  /** What its warband had after it. */
  balanceCents: number;
}

export function netCents(entries: readonly LedgerEntry[]): number {
  return sumOf(entries, ({ cents }) => cents);
}

/** Money is stored nowhere but in the ledger, so none can be without its reason. */
export function cashCents({ chronicle }: Campaign, warbandId: string): number {
  return netCents(chronicle.ledger.filter((entry) => entry.warbandId === warbandId));
}

export function ledgerLines({ chronicle, warbands }: Campaign): LedgerLine[] {
  const balances = new Map<string, number>();
  return chronicle.ledger.map((entry) => {
    const balanceCents = (balances.get(entry.warbandId) ?? 0) + entry.cents;
    balances.set(entry.warbandId, balanceCents);
    const warbandName = warbands.find(({ id }) => id === entry.warbandId)?.name ?? entry.warbandName;
    return { ...entry, warbandName, balanceCents };
  });
}

export function enter(
  campaign: Campaign,
  { id: warbandId, name: warbandName }: Warband,
  cents: number,
  reason: string,
  battleId: string | null = null,
): void {
  if (cents === 0) return;
  campaign.chronicle.ledger.push({
    id: newId(campaign, 'entry'),
    warbandId,
    warbandName,
    cents,
    reason,
    battleId,
  });
}

/** The players may let a warband go into debt. */
export function spend(
  campaign: Campaign,
  warband: Warband,
  cents: number,
  reason: string,
  referee: Referee,
): void {
  const cash = cashCents(campaign, warband.id);
  if (cents > Math.max(cash, 0)) {
    referee.refuseUnlessWaived(
      `That costs ${formatCents(cents)}, and the cash of ${warband.name} is ${formatCents(cash)}.`,
    );
  }
  enter(campaign, warband, -cents, reason);
}

export function checkAmount(amount: number, referee: Referee): void {
  if (!centsSchema.safeParse(amount).success) referee.refuse('That amount is out of range.');
}

function checkedEntry(typed: { cents: number; reason: string }, referee: Referee): typeof typed {
  const reason = typed.reason.trim();
  if (reason === '') referee.refuse('Every entry needs its reason.');
  if (typed.cents === 0) referee.refuse('An entry needs an amount.');
  checkAmount(Math.abs(typed.cents), referee);
  return { cents: typed.cents, reason };
}

export function applyLedgerCommand(campaign: Campaign, command: LedgerCommand, referee: Referee): void {
  if (command.type === 'add-entry') {
    const { cents, reason } = checkedEntry(command, referee);
    enter(campaign, warbandOf(campaign, command.warbandId), cents, reason);
    return referee.tell(`Enter ${formatCents(cents)}: ${reason}`);
  }
  const { ledger } = campaign.chronicle;
  const entry =
    ledger.find(({ id }) => id === command.entryId) ??
    referee.refuse('That entry is no longer in the ledger.');
  referee.tell(`${command.type === 'edit-entry' ? 'Correct' : 'Strike out'} the entry: ${entry.reason}`);
  if (command.type === 'edit-entry') Object.assign(entry, checkedEntry(command, referee));
  else ledger.splice(ledger.indexOf(entry), 1);
}
