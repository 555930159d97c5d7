<script lang="ts">
  import type { Terms } from '../../src-core/skedaddle/scenario-state';
  import { DEPLOYMENTS, endingText, objectiveText } from '../../src-core/skedaddle/scenario-words';

  const { terms }: { terms: Terms } = $props();
</script>

<ul aria-label="Objectives">
  {#each terms.objectives as objective, index (index)}<li>{objectiveText(terms, objective)}</li>{/each}
  <li class="soft">{DEPLOYMENTS[terms.deployment]} {endingText(terms)}</li>
</ul>

<style>
  ul {
    display: grid;
    gap: 0.2rem;
    padding-left: 0.6rem;
    border-left: 3px solid var(--accent-text);
    font-size: 0.88rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
