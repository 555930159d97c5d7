<script lang="ts">
  import { showPhrase } from '../../ui/units.svelte';
  import type { AnySession } from '../../services/game-session.svelte';
  import LogEvent from './LogEvent.svelte';
  import { entryLabel } from '../../../src-core/engine/history';

  const { session }: { session: Pick<AnySession, 'timeline'> } = $props();

  const STEPS_PER_PAGE = 30;
  let shownCount = $state(STEPS_PER_PAGE);

  const firstShown = $derived(Math.max(0, session.timeline.cursor - shownCount));
  const newestFirst = $derived(session.timeline.entries.slice(firstShown, session.timeline.cursor).reverse());

  // Noted as it happens, because asking the element would force a layout on every step.
  let isScrolled = false;

  function scrollToNewest(log: HTMLElement): void {
    if (session.timeline.cursor > 0 && isScrolled) log.scrollTop = 0;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div
  role="log"
  aria-label="Log"
  tabindex="0"
  onscroll={({ currentTarget }) => (isScrolled = currentTarget.scrollTop > 0)}
  {@attach scrollToNewest}
>
  <ol>
    {#each newestFirst as entry (entry)}
      <li>
        {#each entry.events as event, index (index)}
          <LogEvent {event} />
        {:else}
          <p>{showPhrase(entryLabel(entry))}.</p>
        {/each}
      </li>
    {:else}
      <li class="soft">Nothing has happened yet. Each step you take is told here.</li>
    {/each}
  </ol>
  {#if firstShown > 0}
    <button class="quiet" onclick={() => (shownCount += 3 * STEPS_PER_PAGE)}>Show earlier</button>
  {/if}
</div>

<style>
  div {
    flex: 1;
    height: 100%;
    min-height: 0;
    /* Its length must never push its parent taller. */
    contain: size;
    overflow: hidden auto;
    overflow-anchor: none;
    overflow-wrap: anywhere;
    font-size: 0.94rem;
  }
  li {
    display: grid;
    gap: 0.1rem;
    margin-bottom: 0.5rem;
    color: var(--text-soft);
  }
  li:first-child:not(.soft) {
    color: var(--text);
  }
</style>
