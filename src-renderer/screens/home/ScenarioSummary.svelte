<script lang="ts">
  import type { Terms } from '../../../src-core/games/skedaddle/state/scenario-state';
  import { DEPLOYMENTS, endingText } from '../../../src-core/games/skedaddle/scenario/words';
  import Dialog from '../../ui/Dialog.svelte';
  import ScenarioBrief from '../../features/scenarios/ScenarioBrief.svelte';

  const { terms }: { terms: Terms } = $props();

  let isReading = $state(false);
</script>

<p class="soft">{DEPLOYMENTS[terms.deployment]} {endingText(terms)}</p>
<button onclick={() => (isReading = true)}>Briefing…</button>
{#if isReading}
  <Dialog title={terms.name} widthRem={38} onclose={() => (isReading = false)}>
    <ScenarioBrief {terms} />
  </Dialog>
{/if}

<style>
  p {
    font-size: 0.9rem;
  }
</style>
