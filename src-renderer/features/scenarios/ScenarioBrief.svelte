<script lang="ts">
  import { ROLES, type Terms } from '../../../src-core/games/skedaddle/state/scenario-state';
  import {
    charactersText,
    objectiveText,
    reinforcementText,
    smallPrint,
  } from '../../../src-core/games/skedaddle/scenario/words';
  import type { Scenario } from '../../../src-core/games/skedaddle/scenario/definition';
  import { effectSentence } from '../../../src-core/games/skedaddle/state/effect-sentence';
  import MarkTag from '../../ui/MarkTag.svelte';
  import { chosenUnits } from '../../ui/units.svelte';

  const { terms, forces }: { terms: Terms; forces?: Scenario['forces'] } = $props();

  const { effects = [], reinforcements = [] } = $derived(terms);
</script>

<section class="stack" aria-label="Briefing">
  {#if terms.briefing}<p class="story">{terms.briefing}</p>{/if}
  {#each ROLES as role (role)}
    {#if terms.secretBriefings?.[role]}
      <details>
        <summary>Secret briefing for the {role}</summary>
        <p class="story">{terms.secretBriefings[role]}</p>
      </details>
    {/if}
  {/each}
  <h3 class="eyebrow">Objectives <MarkTag mark={terms.mark} /></h3>
  <ul>
    {#each terms.objectives as objective, index (index)}<li>{objectiveText(terms, objective)}</li>{/each}
  </ul>
  {#if effects.length > 0}
    <h3 class="eyebrow">Events</h3>
    <ul>
      {#each effects as effect, index (index)}<li>
          {effectSentence(effect, 'scenario', chosenUnits())}
        </li>{/each}
    </ul>
  {/if}
  {#if forces?.attackers || forces?.defenders || reinforcements.length > 0}
    <h3 class="eyebrow">Forces</h3>
    <ul class="small">
      {#each ROLES as role (role)}
        {const force = $derived(forces?.[role])}
        {#if force}<li>
            <strong>{force.name}.</strong> The {role}: {charactersText(force.characters)}.
          </li>{/if}
      {/each}
      {#each reinforcements as force (force.name)}
        <li><strong>{force.name}.</strong> {reinforcementText(terms, force)}</li>
      {/each}
    </ul>
  {/if}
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
  summary {
    padding-block: 0.4rem;
    cursor: pointer;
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
