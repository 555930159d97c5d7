<script lang="ts">
  import { skedaddle } from '../../src-core/games/skedaddle/game';
  import type { BattleSession } from '../features/battle/battle-controls.svelte';
  import BattleScreen from '../screens/battle/BattleScreen.svelte';
  import { saloonPart } from '../screens/saloon/saloon-parts';
  import WaitingBar from '../features/play/WaitingBar.svelte';
  import { app } from '../services/app-state.svelte';

  // Only the battle is loaded at launch, so that resuming one waits for nothing else.
  const CAMPAIGN_SCREENS = {
    warbands: () => import('../screens/warbands/WarbandsScreen.svelte'),
    scenarios: () => import('../screens/scenarios/ScenariosScreen.svelte'),
    campaign: () => import('../screens/campaign/CampaignScreen.svelte'),
    rules: () => import('../screens/rules/RulesScreen.svelte'),
  };

  const { screen, current, campaign, replayed } = $derived(app);
  const shown = $derived({ screen, campaign });
</script>

{#if screen === 'home'}
  {#await import('../screens/home/HomeScreen.svelte') then { default: HomeScreen }}
    {#key campaign}<HomeScreen />{/key}
  {/await}
{:else if screen === 'table'}
  {#key current}
    {#if current?.session.game.id === skedaddle.id}
      <BattleScreen session={current.session as unknown as BattleSession} />
    {:else if current}
      {#await saloonPart(current.session.game.id, 'Play') then Play}<Play session={current.session} />{/await}
    {/if}
  {/key}
{:else if screen === 'saloon'}
  {#await import('../screens/saloon/SaloonScreen.svelte') then { default: SaloonScreen }}
    {#key campaign}<SaloonScreen />{/key}
  {/await}
{:else if screen === 'replay'}
  {#await import('../screens/replay/ReplayScreen.svelte') then { default: ReplayScreen }}
    {#key replayed}{#if replayed}<ReplayScreen timeline={replayed} />{/if}{/key}
  {/await}
{:else if screen && campaign}
  {#key shown}
    {#await CAMPAIGN_SCREENS[screen]() then { default: CampaignScreen }}
      <CampaignScreen session={campaign.session} />
    {/await}
    <WaitingBar session={campaign.session} />
  {/key}
{:else if screen}
  <div class="panel stack">
    <h1 class="display">The campaign is not open</h1>
    <button class="primary" onclick={() => app.openCampaign(app.campaignId)}>Open it</button>
  </div>
{/if}

<style>
  .panel {
    place-self: center;
  }
</style>
