<script lang="ts">
  import { showPhrase } from '../../ui/units.svelte';
  import type { AnySession } from '../../services/game-session.svelte';
  import LogEvent from './LogEvent.svelte';
  import { isHeading, logRows } from './log-rows';
  import { entryLabel } from '../../../src-core/engine/history';

  const { session }: { session: Pick<AnySession, 'timeline'> } = $props();

  const STEPS_PER_PAGE = 30;
  let shownCount = $state(STEPS_PER_PAGE);

  const firstShown = $derived(Math.max(0, session.timeline.cursor - shownCount));
  const rows = $derived(logRows(session.timeline.entries, firstShown, session.timeline.cursor));
  const newestStep = $derived(session.timeline.entries[session.timeline.cursor - 1]);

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
    {#each rows as { entry, events } (events[0] ?? entry)}
      <li class={{ newest: entry === newestStep, heading: isHeading(events[0]) }}>
        {#each events as event, index (index)}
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
  .heading {
    margin-bottom: 0.1rem;
  }
  .newest {
    color: var(--text);
  }
</style>
