import type { AftermathOrder } from '../../../src-core/campaign/aftermath-commands';
import type { Campaign } from '../../../src-core/campaign/campaign-state';
import type { CareerOrder } from '../../../src-core/campaign/career-commands';
import type { Aftermath } from '../../../src-core/campaign/chronicle';
import type { CampaignSession } from '../../services/campaign-session';

export interface StepProps {
  campaign: Campaign;
  aftermath: Aftermath;
  give: (order: AftermathOrder) => void;
}

export function orderCareer(session: CampaignSession, memberId: string, order: CareerOrder): void {
  session.run({ area: 'chronicle', type: 'career', memberId, order });
}
