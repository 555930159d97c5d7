<script lang="ts">
  import type { CampaignSession } from '../../services/campaign-session';
  import NoWarbands from './NoWarbands.svelte';
  import TownPanel from './TownPanel.svelte';

  const { session }: { session: CampaignSession } = $props();
</script>

<h1 class="display">Town</h1>
<p class="soft">Hire, buy, sell and see the doctor. Each deal goes into the ledger.</p>
<div class="posses">
  {#each session.state.warbands as warband (warband.id)}
    <TownPanel {session} {warband} />
  {:else}
    <NoWarbands />
  {/each}
</div>
