import type { Enlisted } from '../games/skedaddle/state/battle-state';
import type { SideSetup } from '../games/skedaddle/turn/setup';
import { characterSchema } from '../games/skedaddle/state/character';
import type { Campaign } from './campaign-state';
import type { Career } from './chronicle';
import { warbandOf } from './members';

export interface Enlistment {
  side: SideSetup;
  absent: { name: string; reason: string }[];
}

export function whyAbsent(career: Career | undefined): string | null {
  if (career?.dead) return 'dead';
  const injury = career?.injuries.find(({ laidUp }) => laidUp);
  return injury ? `laid up: ${injury.name}` : null;
}

/** The one way that a saved warband enters a battle. */
export function enlist(campaign: Campaign, warbandId: string): Enlistment {
  const { name, allegiance, members } = warbandOf(campaign, warbandId);
  const posse: Enlisted[] = [];
  const absent: Enlistment['absent'] = [];
  for (const member of members) {
    const career = campaign.chronicle.careers[member.id];
    const reason = whyAbsent(career);
    const injuries = (career?.injuries ?? []).map(({ name, stat, amount, effects }) => ({
      name,
      stat,
      amount,
      ...(effects && { effects }),
    }));
    if (reason) absent.push({ name: member.name, reason });
    else posse.push({ ...characterSchema.parse(member), memberId: member.id, injuries });
  }
  return { side: { name, allegiance, warbandId, posse }, absent };
}
