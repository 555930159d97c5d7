<script lang="ts">
  // What the last step, or the one under way, has told the table.
  import type { GameEvent } from '../../../../src-core/engine/events';
  import { eventPhrase } from '../../../../src-core/games/skedaddle/events/battle-events';
  import Dice from '../../../features/play/Dice.svelte';
  import { showPhrase } from '../../../ui/units.svelte';

  const { events }: { events: readonly GameEvent[] } = $props();
</script>

<div role="log" aria-label="What just happened">
  <p>
    {#each events as event, index (index)}
      {#if event.type === 'rolled'}
        <span class="dice"><Dice sides={event.sides} faces={event.faces} needs={event.needs} /></span>
      {:else}
        {showPhrase(eventPhrase(event))}{event.type === 'milestone' ? '. ' : ' '}
      {/if}
    {/each}
  </p>
</div>

<style>
  /* Reversed, so that it rests on how the step ended. */
  div {
    display: flex;
    flex-direction: column-reverse;
    max-height: 100%;
    padding: 0.3rem 0.7rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  .dice {
    display: inline-block;
    margin: -0.4rem 0.3rem -0.4rem 0;
    font-size: 0.8em;
    vertical-align: middle;
  }
</style>
