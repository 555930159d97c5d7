import type { Campaign } from '../../../src-core/campaign/campaign-state';
import { skedaddle } from '../../../src-core/games/skedaddle/game';
import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
import { app } from '../../services/app-state.svelte';
import { type BattlePlan, catchUp, freshPlan } from '../../../src-core/campaign/battle-plan';
import { randomSeed } from '../../services/seeds';

/** The next battle is likely to be played as the last one was, tonight or next week. */
async function lastWayOfPlaying(): Promise<Partial<BattlePlan>> {
  const last = (await app.listGames()).find(({ gameId, problem }) => gameId === skedaddle.id && !problem);
  // A battle that cannot be read says so when it is opened, and must not stand in the way of a new one.
  const timeline = last && (await app.readBattle(last.ref.id).catch(() => undefined));
  if (!timeline) return {};
  const { chance, realDeck, mapped } = timeline.state;
  return { dice: chance.dice, realDeck, mapped };
}

/** A campaign's New battle form, which outlives a visit to another screen. */
class PlanDraft {
  plan = $state<BattlePlan>();
  isOpen = $state(false);
  private lastSeen: Campaign | undefined;

  async open(rules: RuleSet): Promise<BattlePlan> {
    const way = this.plan ? undefined : await lastWayOfPlaying();
    this.plan ??= { ...freshPlan(rules, randomSeed()), ...way };
    this.isOpen = true;
    return this.plan;
  }

  finish(): void {
    this.plan = undefined;
    this.isOpen = false;
  }

  follow(campaign: Campaign | undefined): void {
    if (!campaign || campaign === this.lastSeen) return;
    if (this.plan && this.lastSeen) catchUp(this.plan, this.lastSeen, campaign);
    this.lastSeen = campaign;
  }
}

const drafts: Record<string, PlanDraft> = Object.create(null);

export function draftFor(campaignId: string): PlanDraft {
  return (drafts[campaignId] ??= new PlanDraft());
}
