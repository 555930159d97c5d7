<script lang="ts">
  import type { Terms } from '../../../src-core/games/skedaddle/state/scenario-state';
  import { objectiveText, smallPrint } from '../../../src-core/games/skedaddle/scenario/words';
  import MarkTag from '../../ui/MarkTag.svelte';
  import { chosenUnits } from '../../ui/units.svelte';

  const { terms }: { terms: Terms } = $props();
</script>

<section class="stack" aria-label="Briefing">
  {#if terms.briefing}<p class="story">{terms.briefing}</p>{/if}
  <h3 class="eyebrow">Objectives <MarkTag mark={terms.mark} /></h3>
  <ul>
    {#each terms.objectives as objective, index (index)}<li>{objectiveText(terms, objective)}</li>{/each}
  </ul>
  <p class="soft small">{smallPrint(terms, chosenUnits()).join(' ')}</p>
</section>

<style>
  section {
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }
  .story {
    margin-bottom: 0.3rem;
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink);
    white-space: pre-line;
  }
  ul {
    display: grid;
    gap: 0.3rem;
  }
  li {
    padding-left: 0.5rem;
    border-left: 3px solid var(--accent-text);
  }
  .small {
    font-size: 0.9rem;
  }
</style>
