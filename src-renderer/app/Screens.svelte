<script lang="ts">
  import { skedaddle } from '../../src-core/games/skedaddle/game';
  import BattleScreen from '../screens/battle/BattleScreen.svelte';
  import { saloonPart } from '../screens/saloon/saloon-parts';
  import WaitingBar from '../features/play/WaitingBar.svelte';
  import { app } from '../services/app-state.svelte';
  import { sessionOf } from '../services/open-game';
  import { navigation } from '../services/navigation.svelte';

  const { route, screen } = $derived(navigation);
  const { current, campaign } = $derived(app);
</script>

<!-- Only the battle is loaded at launch, so that resuming one waits for nothing else. -->
{#if route?.screen === 'home'}
  {#await import('../screens/home/HomeScreen.svelte') then { default: HomeScreen }}
    {#key route}<HomeScreen request={route.request} />{/key}
  {/await}
{:else if route?.screen === 'table'}
  {#key current}
    {const battleSession = $derived(sessionOf(skedaddle, current?.session))}
    {#if battleSession}
      <BattleScreen session={battleSession} opened={route.opened} />
    {:else if current}
      {#await saloonPart(current.session.game.id, 'Play') then Play}<Play session={current.session} />{/await}
    {/if}
  {/key}
{:else if route?.screen === 'saloon'}
  {#await import('../screens/saloon/SaloonScreen.svelte') then { default: SaloonScreen }}
    {#key campaign}<SaloonScreen gameIdToSetUp={route.gameIdToSetUp} />{/key}
  {/await}
{:else if route?.screen === 'replay'}
  {#await import('../screens/replay/ReplayScreen.svelte') then { default: ReplayScreen }}
    {#key route}<ReplayScreen timeline={route.timeline} />{/key}
  {/await}
{:else if route?.screen === 'trial'}
  {#await import('./TrialScreen.svelte') then { default: TrialScreen }}
    {#key route}<TrialScreen {route} />{/key}
  {/await}
{:else if route && campaign}
  {#key campaign}
    {#if route.screen === 'warbands'}
      {#await import('../screens/warbands/WarbandsScreen.svelte') then { default: WarbandsScreen }}
        <WarbandsScreen session={campaign.session} file={route.file} />
      {/await}
    {:else if route.screen === 'scenarios'}
      {#await import('../screens/scenarios/ScenariosScreen.svelte') then { default: ScenariosScreen }}
        <ScenariosScreen session={campaign.session} file={route.file} />
      {/await}
    {:else if route.screen === 'campaign'}
      {#await import('../screens/campaign/CampaignScreen.svelte') then { default: CampaignScreen }}
        <CampaignScreen session={campaign.session} battleIdToSettle={route.battleIdToSettle} />
      {/await}
    {:else}
      {#await import('../screens/rules/RulesScreen.svelte') then { default: RulesScreen }}
        <RulesScreen session={campaign.session} file={route.file} opensAt={route.place} />
      {/await}
    {/if}
    {#key screen}<WaitingBar session={campaign.session} />{/key}
  {/key}
{:else if route}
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
