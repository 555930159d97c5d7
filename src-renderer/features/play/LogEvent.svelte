<script lang="ts">
  import type { GameEvent } from '../../../src-core/engine/events';
  import { showPhrase } from '../../ui/units.svelte';
  import Dice from './Dice.svelte';
  import { eventPhrase } from '../../../src-core/games/skedaddle/events/battle-events';

  const { event }: { event: GameEvent } = $props();

  const text = $derived(showPhrase(eventPhrase(event)));
</script>

{#if event.type === 'milestone'}
  <h3 class="row display">{text}</h3>
{:else if event.type === 'waived'}
  <p class="waived">{text}</p>
{:else if event.type === 'told'}
  <p>{text}</p>
{:else if event.working}
  <details>
    <summary title={event.working}>
      <Dice sides={event.sides} faces={event.faces} needs={event.needs} />
      {text}
    </summary>
    <p class="soft">{event.working}</p>
  </details>
{:else}
  <p><Dice sides={event.sides} faces={event.faces} needs={event.needs} /> {text}</p>
{/if}

<style>
  h3 {
    margin: 0.2rem 0;
    color: var(--accent-text);
    font-size: 0.95rem;
  }
  h3::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: '';
  }
  .waived,
  details p {
    padding-left: 0.5rem;
    border-left: 2px solid var(--line);
  }
  .waived {
    border-color: var(--accent);
    font-style: italic;
  }
  summary {
    list-style: none;
    cursor: pointer;
  }
  summary::after {
    margin-left: 0.3em;
    color: var(--text-soft);
    content: '▸' / '';
  }
  [open] summary::after {
    content: '▾' / '';
  }
  details p {
    margin: 0.15rem 0;
    font-size: 0.85rem;
  }
</style>
