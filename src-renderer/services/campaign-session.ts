import type { Campaign } from '../../src-core/campaign/campaign-state';
import type { CampaignCommand } from '../../src-core/campaign/game';
import type { GameSession } from './game-session.svelte';

export type CampaignSession = GameSession<Campaign, CampaignCommand>;
