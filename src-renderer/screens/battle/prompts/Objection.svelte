<script lang="ts">
  import { inChosenUnits } from '../../../ui/units.svelte';

  const { reason }: { reason: string } = $props();

  const shown = $derived(inChosenUnits(reason));
</script>

<p class="truncate" title={shown}>⚠ {shown}</p>

<style>
  p {
    color: var(--bad);
    font-weight: 600;
  }
</style>
