<script lang="ts">
  import type { Snippet } from 'svelte';
  import { type Posse, possesOf } from '../../../../src-core/campaign/aftermath';
  import EmptyNote from '../EmptyNote.svelte';
  import type { StepProps } from '../orders';
  import PossePanel from '../PossePanel.svelte';

  const { campaign, aftermath, panel }: Omit<StepProps, 'give'> & { panel: Snippet<[Posse]> } = $props();
</script>

<div class="posses">
  {#each possesOf(campaign, aftermath) as posse (posse.side.id)}
    <PossePanel name={posse.warband.name} note={posse.side.outcome}>{@render panel(posse)}</PossePanel>
  {:else}
    <EmptyNote title="Nobody to pay">
      Under Posses, link a side to a warband, or keep it as a new one.
    </EmptyNote>
  {/each}
</div>
