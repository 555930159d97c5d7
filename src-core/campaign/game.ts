import { freshChance } from '../engine/chance';
import type { Game, Referee } from '../engine/game';
import { counted } from '../words';
import { loadHouseRules } from '../games/skedaddle/rules/house-rules';
import { NAME_RULE, nameSchema } from '../reading/names';
import { type Campaign, campaignSchema } from './campaign-state';
import { freshChronicle } from './chronicle';
import { applyChronicleCommand, type ChronicleCommand } from './chronicle-commands';
import { applyLayoutCommand, type LayoutCommand } from './layout-commands';
import { applyRulesCommand, type RulesCommand } from './rules-commands';
import { applySavedScenarioCommand, type SavedScenarioCommand } from './scenario-commands';
import { applyWarbandCommand, type WarbandCommand } from './warband-commands';

type OwnCommand = { area: 'campaign' } & (
  { type: 'rename'; name: string } | { type: 'archive'; archived: boolean }
);

export type CampaignCommand =
  OwnCommand | WarbandCommand | RulesCommand | SavedScenarioCommand | LayoutCommand | ChronicleCommand;

export function freshCampaign(name: string, seed: string): Campaign {
  return {
    chance: freshChance(seed),
    name,
    archived: false,
    rules: loadHouseRules(),
    warbands: [],
    scenarios: [],
    layouts: [],
    chronicle: freshChronicle(),
    nextId: 0,
  };
}

function applyOwnCommand(campaign: Campaign, command: OwnCommand, referee: Referee): void {
  if (command.type === 'archive') {
    campaign.archived = command.archived;
    return referee.tell(`${campaign.name} is ${command.archived ? 'archived' : 'taken out of the archive'}.`);
  }
  const name = command.name.trim();
  if (!nameSchema.safeParse(name).success) referee.refuse(NAME_RULE);
  referee.tell(`${campaign.name} is renamed ${name}.`);
  campaign.name = name;
}

/** A campaign runs on the same engine as a battle, and so has its undo, dice and saving. */
export const campaignGame: Game<Campaign, CampaignCommand> = {
  id: 'campaign',
  stateSchema: campaignSchema,
  apply(campaign, command, referee) {
    switch (command.area) {
      case 'campaign':
        return applyOwnCommand(campaign, command, referee);
      case 'warband':
        return applyWarbandCommand(campaign, command, referee);
      case 'rules':
        return applyRulesCommand(campaign, command, referee);
      case 'scenario':
        return applySavedScenarioCommand(campaign, command, referee);
      case 'layout':
        return applyLayoutCommand(campaign, command, referee);
      case 'chronicle':
        return applyChronicleCommand(campaign, command, referee);
    }
  },
  summarize({ name, warbands, archived }) {
    return { title: name, progress: counted(warbands.length, 'warband'), finished: archived };
  },
};
