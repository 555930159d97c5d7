import type { Referee } from '../engine/game';
import type { Campaign } from './campaign-state';

export type ChronicleCommand = { area: 'chronicle' };

export function applyChronicleCommand(campaign: Campaign, command: ChronicleCommand, referee: Referee): void {
  referee.refuse(`${campaign.name} has no ${command.area} commands.`);
}
