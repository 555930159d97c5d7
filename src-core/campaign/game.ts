import { z } from 'zod';
import { byType } from '../engine/command-schema';
import { HOST_ONLY, shown } from '../engine/seats';
import { freshChance } from '../engine/chance';
import type { Game, Referee } from '../engine/game';
import { counted } from '../words';
import { loadHouseRules } from '../games/skedaddle/rules/house-rules';
import { NAME_RULE, nameSchema } from '../reading/names';
import { type Campaign, campaignSchema } from './campaign-state';
import { freshChronicle } from './chronicle';
import { applyChronicleCommand, chronicleCommandSchema } from './chronicle-commands';
import { applyLayoutCommand, layoutCommandSchema } from './layout-commands';
import { applyRulesCommand, rulesCommandSchema } from './rules-commands';
import { applySavedScenarioCommand, savedScenarioCommandSchema } from './scenario-commands';
import { applyWarbandCommand, warbandCommandSchema } from './warband-commands';

const ownCommandSchema = z.lazy(() =>
  byType(
    { rename: { name: z.string() }, archive: { archived: z.boolean() } },
    { area: z.literal('campaign') },
  ),
);

type OwnCommand = z.infer<typeof ownCommandSchema>;

const campaignCommandSchema = z.lazy(() =>
  z.union([
    ownCommandSchema,
    warbandCommandSchema,
    rulesCommandSchema,
    savedScenarioCommandSchema,
    layoutCommandSchema,
    chronicleCommandSchema,
  ]),
);

export type CampaignCommand = z.infer<typeof campaignCommandSchema>;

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
  commandSchema: campaignCommandSchema,
  // The host keeps the books for everyone.
  seats: () => [],
  whyNotSeat: () => HOST_ONLY,
  view: (campaign) => shown(campaign, 'name', 'archived'),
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

/**
 * Undo and a restored backup wind the id counter back, but battles and backups still hold the ids that it gave.
 * So each step that makes ids first skips a random number of them.
 */
export function campaignGameWithIdGaps(randomGap: () => number): Game<Campaign, CampaignCommand> {
  return {
    ...campaignGame,
    apply(campaign, command, referee) {
      const { nextId } = campaign;
      const afterGap = (campaign.nextId += randomGap());
      campaignGame.apply(campaign, command, referee);
      if (campaign.nextId === afterGap) campaign.nextId = nextId;
    },
  };
}
