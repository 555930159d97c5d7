<script lang="ts">
  import { entryLabel, type HistoryEntry } from '../../../src-core/engine/history';
  import Dice from '../play/Dice.svelte';
  import { showPhrase } from '../../ui/units.svelte';
  import { eventPhrase } from '../../../src-core/games/skedaddle/events/battle-events';

  const { step }: { step: HistoryEntry } = $props();

  const MOST_ROLLS = 4;
  const MOST_SENTENCES = 3;

  const rolls = $derived(step.events.filter((event) => event.type === 'rolled').slice(-MOST_ROLLS));
  const sinceFirstRoll = $derived(step.events.slice(step.events.findIndex(({ type }) => type === 'rolled')));
  const consequences = $derived(sinceFirstRoll.filter(({ type }) => type === 'told').slice(-MOST_SENTENCES));
  const story = $derived(
    (consequences.length > 0 ? consequences : rolls.slice(-1))
      .map((event) => showPhrase(eventPhrase(event)))
      .join(' '),
  );
</script>

<div class="outcome" role="status" aria-label="Outcome">
  <p class="soft truncate">{showPhrase(entryLabel(step))}</p>
  <div class="row rolls">
    {#each rolls as { text, working, sides, faces, needs }, index (index)}
      <span title="{text} {working ?? ''}"><Dice {sides} {faces} {needs} /></span>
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
