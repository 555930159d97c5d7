import { isLost } from '../../../src-core/campaign/bring-back';
import type { Campaign } from '../../../src-core/campaign/campaign-state';
import type { Warband } from '../../../src-core/games/skedaddle/state/warband';
import type { Backup } from '../../../src-core/host/host';

/** Those to offer from one backup. A roster that fought or spent afterwards would disagree with its ledger, so a later backup offers it. */
export function lostWarbandsIn(backup: Backup, all: readonly Backup[], campaign: Campaign): Warband[] {
  const wentOn = ({ id }: Warband): boolean =>
    all.some(
      ({ savedAt, recordLengths }) =>
        savedAt > backup.savedAt && (recordLengths[id] ?? 0) > (backup.recordLengths[id] ?? 0),
    );
  return backup.warbands.filter((warband) => isLost(campaign, warband) && !wentOn(warband));
}
