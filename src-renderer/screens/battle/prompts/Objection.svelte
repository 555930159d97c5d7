<script lang="ts">
  import { showPhrase } from '../../../ui/units.svelte';
  import type { Phrase } from '../../../../src-core/geometry/phrase';

  const { reason }: { reason: Phrase } = $props();

  const shown = $derived(showPhrase(reason));
</script>

<p class="truncate" title={shown}>⚠ {shown}</p>

<style>
  p {
    color: var(--bad);
    font-weight: 600;
  }
</style>
