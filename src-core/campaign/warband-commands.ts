import type { Referee } from '../engine/game';
import type { Campaign } from './campaign-state';

export type WarbandCommand = { area: 'warband' };

export function applyWarbandCommand(campaign: Campaign, command: WarbandCommand, referee: Referee): void {
  referee.refuse(`${campaign.name} has no ${command.area} commands.`);
}
