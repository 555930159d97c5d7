import { expect } from 'vitest';
import type { AftermathOrder } from '../../../src-core/campaign/aftermath-commands';
import type { CareerOrder } from '../../../src-core/campaign/career-commands';
import { allVeterans } from '../../../src-core/campaign/careers';
import { type CampaignCommand, campaignGame, freshCampaign } from '../../../src-core/campaign/game';
import { advance, beginTimeline } from '../../../src-core/engine/history';
import { step, type StepOptions } from '../../../src-core/engine/step';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import { done } from '../engine/done';
import { scene } from '../games/skedaddle/scene';

/** The Lawmen win. Thug and Bandit each kill one; the Sheriff kills Thug and Cowboy; Bandit gets away. */
export function bankRaid(): Battle {
  const fight = scene(
    { Sheriff: [5, 5], Deputy: [5, 8], Soldier: [5, 11] },
    { Thug: [20, 5], Cowboy: [20, 8], Bandit: [20, 11] },
  );
  for (const [killer, victim] of [
    ['Thug', 'Deputy'],
    ['Bandit', 'Soldier'],
    ['Sheriff', 'Thug'],
    ['Sheriff', 'Cowboy'],
  ]) {
    fight.figure(killer).kills.push(fight.id(victim));
    fight.figure(victim).status = 'dead';
  }
  fight.figure('Bandit').status = 'fled';
  return { ...fight.battle, title: 'The bank raid', result: { winnerSideId: 'side-1', called: false } };
}

/** A campaign being played. */
export class Saga {
  timeline = beginTimeline(freshCampaign('Dry Fork', 'saga'));
  battleId = '';
  /** The battle as it stands now, where a test has it change. */
  battle?: Battle;

  get campaign() {
    return this.timeline.state;
  }

  run(command: CampaignCommand, options: StepOptions = {}) {
    const result = done(step(campaignGame, this.campaign, command, { faces: [], ...options }));
    this.timeline = advance(this.timeline, result.state, result.entry);
    campaignGame.stateSchema.parse(result.state);
    expect(campaignGame.commandSchema.parse(command)).toEqual(command);
    return this;
  }

  give(order: AftermathOrder, options?: StepOptions) {
    const { battleId, battle } = this;
    return this.run({ area: 'chronicle', type: 'aftermath', battleId, order, battle }, options);
  }

  /** Keeps each posse as a warband, or links it to the warband of its name. */
  begin(battleId: string, battle = bankRaid()) {
    this.battleId = battleId;
    this.run({ area: 'chronicle', type: 'begin-aftermath', battleId, battle });
    for (const { id: sideId, name } of battle.sides) {
      const warband = this.campaign.warbands.find((known) => known.name === name);
      this.give(
        warband ? { type: 'link-side', sideId, warbandId: warband.id } : { type: 'keep-as-warband', sideId },
      );
    }
    return this;
  }

  veteran(name: string) {
    return allVeterans(this.campaign).find(({ member }) => member.name === name)!;
  }

  order(name: string, order: CareerOrder, options?: StepOptions) {
    return this.run(
      { area: 'chronicle', type: 'career', memberId: this.veteran(name).member.id, order },
      options,
    );
  }
}

/** Deputy has a winged arm, Soldier is gut shot, Thug recovers and Cowboy dies. The loot is a watch and change. */
export function rolledRaid() {
  return new Saga()
    .begin('raid')
    .give({ type: 'roll-fates' }, { faces: [3, 1, 2, 5, 4, 1] })
    .give({ type: 'roll-loot' }, { faces: [3, 2] });
}
