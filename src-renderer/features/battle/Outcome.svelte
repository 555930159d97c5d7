<script lang="ts">
  import { entryLabel, type HistoryEntry } from '../../../src-core/engine/history';
  import Dice from '../play/Dice.svelte';
  import { showPhrase } from '../../ui/units.svelte';
  import { eventPhrase } from '../../../src-core/games/skedaddle/events/battle-events';
  import { outcomeParts } from './outcome-parts';

  const { step }: { step: HistoryEntry } = $props();

  const parts = $derived(outcomeParts(step.events));
  const story = $derived(parts.story.map((event) => showPhrase(eventPhrase(event))).join(' '));
</script>

<div class="outcome" role="status" aria-label="Outcome">
  <p class="soft truncate">{showPhrase(entryLabel(step))}</p>
  <div class="row rolls">
    {#each parts.rolls as { roll: { text, working, sides, faces, needs }, caption }, index (index)}
      <span title="{text} {working ?? ''}">
        {#if caption}<small>{caption}</small>{/if}
        {#if faces.length > 0}
          <Dice {sides} {faces} {needs} />
        {:else}
          <span class="unseen soft">Rolled at the table</span>
        {/if}
      </span>
    {/each}
  </div>
  <p class="story" title={story}>{story}</p>
</div>

<style>
  .outcome {
    flex: 1.3;
    min-width: 0;
  }
  .rolls {
    gap: 0;
    margin-bottom: 0.15rem;
    overflow: hidden;
    font-size: 1.3rem;
  }
  .rolls > span {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.4rem;
  }
  .unseen {
    font-size: 0.85rem;
    font-style: italic;
    line-height: 1.8rem;
  }
  small {
    max-width: 5.2rem;
    max-height: 2.2em;
    overflow: hidden;
    color: var(--accent-text);
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1.1;
  }
  .rolls > span + span {
    margin-left: 0.6rem;
    padding-left: 0.6rem;
    border-left: 1px solid var(--line);
  }
  .story {
    display: -webkit-box;
    overflow: hidden;
    font-size: 1.1rem;
    font-weight: 700;
    line-height: 1.15;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
