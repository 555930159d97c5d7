<script lang="ts">
  import type { LogStep } from '../../../src-core/phones/protocol';
  import LogEvent from '../../features/play/LogEvent.svelte';

  const { log }: { log: LogStep[] } = $props();

  const told = $derived(log.filter(({ events }) => events.length > 0).toReversed());
</script>

<h2 class="eyebrow">Latest first</h2>
<ol class="stack" aria-label="Log">
  {#each told as { id, events } (id)}
    <li>
      {#each events as event, index (index)}<LogEvent {event} />{/each}
    </li>
  {:else}
    <li class="soft">Nothing has happened yet.</li>
  {/each}
</ol>

<style>
  ol {
    gap: 0.5rem;
  }
  li + li {
    color: var(--text-soft);
  }
  li :global(summary) {
    min-height: 0;
  }
</style>
