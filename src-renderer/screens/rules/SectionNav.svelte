<script lang="ts">
  import type { RuleLine } from '../../features/rules/rules-reference';
  import { EVERYTHING, type Section } from './sections';

  interface Props {
    headed: readonly [heading: string, sections: Section[]][];
    lines: readonly RuleLine[];
    current: Section;
    onopen: (section: Section) => void;
  }

  const { headed, lines, current, onopen }: Props = $props();
  const yours = $derived(lines.filter(({ mark }) => mark === 'yours'));
</script>

{#snippet link(section: Section)}
  {const count = $derived(yours.filter(section.holds).length)}
  <button class="quiet" aria-current={section.title === current.title} onclick={() => onopen(section)}>
    <span class="truncate">{section.title}</span>
    {#if count > 0}<span class="tag">{count} yours</span>{/if}
  </button>
{/snippet}

<nav aria-label="Parts of the rules">
  {@render link(EVERYTHING)}
  {#each headed as [heading, sections] (heading)}
    <h2 class="eyebrow">{heading}</h2>
    {#each sections as section (section.title)}{@render link(section)}{/each}
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 13.5rem;
    padding: 0.5rem;
    overflow: auto;
    border-right: 1px solid var(--line);
  }
  h2 {
    padding: 0.55rem 0.55rem 0.1rem;
    color: var(--accent-text);
  }
  button {
    justify-content: space-between;
    padding-block: 0.12rem;
  }
  button.quiet[aria-current='true']:enabled {
    background: var(--accent-wash);
    color: var(--text);
    font-weight: 700;
  }
</style>
