import type { Referee } from '../engine/game';
import type { Campaign } from './campaign-state';

export type RulesCommand = { area: 'rules' };

export function applyRulesCommand(campaign: Campaign, command: RulesCommand, referee: Referee): void {
  referee.refuse(`${campaign.name} has no ${command.area} commands.`);
}
