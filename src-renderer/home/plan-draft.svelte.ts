import type { Campaign } from '../../src-core/campaign/campaign-state';
import type { RuleSet } from '../../src-core/skedaddle/rule-set';
import { type BattlePlan, catchUp, freshPlan, randomSeed } from './battle-plan';

/** A campaign's New battle form, which outlives a visit to another screen. */
class PlanDraft {
  plan = $state<BattlePlan>();
  isOpen = $state(false);
  private wayOfPlaying: Pick<BattlePlan, 'dice' | 'realDeck' | 'mapped'> | undefined;
  private lastSeen: Campaign | undefined;

  open(rules: RuleSet): BattlePlan {
    this.plan ??= { ...freshPlan(rules, randomSeed()), ...this.wayOfPlaying };
    this.isOpen = true;
    return this.plan;
  }

  /** The evening's next battle is likely to be played in the same way. */
  finish({ dice, realDeck, mapped }: BattlePlan): void {
    this.wayOfPlaying = { dice, realDeck, mapped };
    this.plan = undefined;
    this.isOpen = false;
  }

  leave(campaign: Campaign | undefined): void {
    this.lastSeen = campaign;
  }

  comeBack(campaign: Campaign | undefined): void {
    if (this.plan && this.lastSeen && campaign) catchUp(this.plan, this.lastSeen, campaign);
  }
}

const drafts: Record<string, PlanDraft> = Object.create(null);

export function draftFor(campaignId: string): PlanDraft {
  return (drafts[campaignId] ??= new PlanDraft());
}
