<script lang="ts">
  import { untrack } from 'svelte';
  import { skedaddle } from '../../../src-core/games/skedaddle/game';
  import { loadHouseRules } from '../../../src-core/games/skedaddle/rules/house-rules';
  import { quickGunfight } from '../../../src-core/games/skedaddle/turn/setup';
  import { soloGunfight } from '../../../src-core/games/skedaddle/turn/solo-gunfight';
  import { app } from '../../services/app-state.svelte';
  import Tour, { restartTour } from './tour/Tour.svelte';
  import {
    type BattlePlan,
    bringWarbands,
    chooseScenario,
    usualRivalIds,
    warbandSide,
  } from '../../../src-core/campaign/battle-plan';
  import { randomSeed } from '../../services/seeds';
  import NewBattle from './NewBattle.svelte';
  import { draftFor } from './plan-draft.svelte';
  import RecentBattles from './RecentBattles.svelte';
  import SunsetTown from '../../ui/SunsetTown.svelte';
  import type { HomeRequest } from '../../services/route';

  const { request }: { request?: HomeRequest } = $props();

  // Battles can still be played where the campaign's file cannot be read.
  const rules = $derived(app.campaign?.session.state.rules ?? loadHouseRules());
  const session = app.campaign?.session;
  const draft = draftFor(app.campaignId);
  let isStarting = false;

  /** A second press while starting makes no second battle. */
  async function startQuickly(deal: typeof quickGunfight): Promise<void> {
    if (isStarting) return;
    isStarting = true;
    await app.reporting('The battle could not be set up', async () => {
      await app.startGame(skedaddle, deal(rules, randomSeed()));
    });
    isStarting = false;
  }

  const openPlan = (): Promise<BattlePlan> => draft.open(rules);

  $effect.pre(() => {
    const campaign = session?.state;
    untrack(() => draft.follow(campaign));
  });

  let isTakingOver = $state(false);

  /** Opens the form on what another screen sent. A form that is half filled in keeps its own sides. */
  async function takeOver(sent: Exclude<HomeRequest, { kind: 'tour' }>): Promise<void> {
    isTakingOver = true;
    const isFresh = !draft.plan;
    const plan = await openPlan();
    if (sent.kind === 'scenario') chooseScenario(plan, sent.scenario);
    else if (session) {
      const ids = sent.warbandIds.length === 0 && isFresh ? usualRivalIds(session.state) : sent.warbandIds;
      bringWarbands(
        plan,
        ids.map((id) => warbandSide(session.state, id)),
      );
    }
    isTakingOver = false;
  }

  untrack(() => {
    if (request?.kind === 'tour') restartTour();
    else if (request) void takeOver(request);
  });
</script>

{#if draft.isOpen && draft.plan}
  <NewBattle
    {rules}
    bind:plan={draft.plan}
    onback={() => (draft.isOpen = false)}
    onstarted={() => draft.finish()}
  />
{:else if !isTakingOver}
  <div class="home">
    <SunsetTown />
    <section class="welcome">
      <h1 class="display">Sidewinder</h1>
      <p class="tagline">The deck, the dice and the tape for Shoot N’ Skedaddle, beside your table.</p>
      <div class="starts">
        <button
          class="primary"
          aria-describedby="quick-hint"
          aria-keyshortcuts="Enter"
          onclick={() => startQuickly(quickGunfight)}
          {@attach (button) => button.focus()}
        >
          <span class="display">Quick gunfight <kbd aria-hidden="true">Enter</kbd></span>
          <span class="hint" id="quick-hint" aria-hidden="true">A ready town and two drawn posses</span>
        </button>
        <button aria-describedby="plan-hint" onclick={openPlan}>
          <span class="display">New battle</span>
          <span class="hint" id="plan-hint" aria-hidden="true">Your warbands, sides and table</span>
        </button>
        <button aria-describedby="solo-hint" onclick={() => startQuickly(soloGunfight)}>
          <span class="display">Solo gunfight</span>
          <span class="hint" id="solo-hint" aria-hidden="true">You against the computer</span>
        </button>
      </div>
      <Tour />
    </section>
    <RecentBattles />
    <p class="unofficial">
      Sidewinder is an unofficial companion, not endorsed by the makers of Shoot N’ Skedaddle. Rules that they
      have not published are marked as house defaults.
    </p>
  </div>
{/if}

<style>
  .home {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) minmax(18rem, 26rem);
    gap: 2.5rem;
    position: relative;
    padding: 2.6rem 3.2rem 0.9rem;
    isolation: isolate;
  }
  h1 {
    color: light-dark(var(--ink-red), var(--parchment));
    font-size: min(5.4rem, 8vw);
    line-height: 1.05;
    text-shadow: 0 0.25rem 0 light-dark(#fff9, #0007);
  }
  .tagline {
    margin: 0.4rem 0 1.7rem;
    font-size: 1.3rem;
  }
  .starts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.9rem;
  }
  button {
    display: grid;
    gap: 0.1rem;
    padding: 1rem 1.15rem;
    border-radius: 0.75rem;
    box-shadow: 0 0.4rem 1.2rem var(--shadow);
    outline-offset: 3px;
    text-align: left;
  }
  button .display {
    font-size: 1.5rem;
  }
  kbd {
    margin-left: 0.6rem;
    vertical-align: middle;
  }
  .hint {
    font-weight: 500;
  }
  .unofficial {
    grid-column: 1 / -1;
    color: var(--parchment-shade);
    font-size: 0.88rem;
    text-align: center;
  }
</style>
