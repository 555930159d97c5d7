<script lang="ts">
  import { battleAt, turnTitle } from '../../../src-core/print/report/record';
  import type { Playback } from './playback.svelte';

  const { playback, onkeydown }: { playback: Playback; onkeydown: (event: KeyboardEvent) => void } = $props();

  const { record, length, position, stops } = $derived(playback);
  const along = (stop: number): string => `${(100 * stop) / length}%`;
</script>

<div class="scrubber">
  <input
    type="range"
    aria-label="Step of the battle"
    aria-valuetext="Step {position} of {length}, {turnTitle(playback.battle.turn)}"
    max={length}
    value={position}
    disabled={length === 0}
    oninput={(event) => playback.goTo(event.currentTarget.valueAsNumber)}
    {onkeydown}
  />
  <div class="marks">
    {#each stops.turn as stop, index (stop)}
      {const turn = $derived(battleAt(record, stop).turn)}
      <button
        class="quiet"
        aria-label={turnTitle(turn)}
        aria-current={turn === playback.battle.turn}
        style:left={along(stop)}
        style:width={along((stops.turn[index + 1] ?? length) - stop)}
        onclick={() => playback.goTo(stop)}
      >
        <span class="word">Turn</span>
        {turn}
      </button>
    {/each}
  </div>
</div>

<style>
  input {
    display: block;
    width: 100%;
    margin: 0;
    padding: 0;
    border: 0;
    cursor: pointer;
  }
  /* Inset by half of the slider's thumb. */
  .marks {
    position: relative;
    height: 1.4rem;
    margin: 0.15rem 8px 0;
  }
  .marks button {
    position: absolute;
    justify-content: flex-start;
    gap: 0.25rem;
    min-width: 1.1rem;
    height: 100%;
    padding: 0 0 0 0.25rem;
    overflow: hidden;
    border-left: 1px solid var(--text-soft);
    border-radius: 0;
    font-size: 0.85rem;
    container-type: inline-size;
  }
  .marks button[aria-current='true'] {
    background: var(--accent-wash);
    color: var(--text);
    font-weight: 700;
  }
  @container (width < 3rem) {
    .word {
      display: none;
    }
  }
</style>
