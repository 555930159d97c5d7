<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { answerKey, bindKeys } from '../../ui/keys';
  import type { Playback, Stride } from './playback.svelte';
  import Scrubber from './Scrubber.svelte';
  import { repeatable } from '../../ui/stray-input';

  interface Jump {
    stride: Stride;
    Icon: typeof Play;
    name: string;
    caption: string;
    key: string;
    keyCap: string;
  }

  const BACK: Jump[] = [
    { stride: 'battle', Icon: ChevronFirst, name: 'Start', caption: 'Start', key: 'Home', keyCap: 'Home' },
    { stride: 'turn', Icon: SkipBack, name: 'Previous turn', caption: 'Turn', key: 'PageUp', keyCap: 'PgUp' },
    {
      stride: 'activation',
      Icon: ChevronsLeft,
      name: 'Previous card',
      caption: 'Card',
      key: 'ArrowUp',
      keyCap: '↑',
    },
    {
      stride: 'step',
      Icon: ChevronLeft,
      name: 'Previous step',
      caption: 'Step',
      key: 'ArrowLeft',
      keyCap: '←',
    },
  ];
  const FORWARD: Jump[] = [
    {
      stride: 'step',
      Icon: ChevronRight,
      name: 'Next step',
      caption: 'Step',
      key: 'ArrowRight',
      keyCap: '→',
    },
    {
      stride: 'activation',
      Icon: ChevronsRight,
      name: 'Next card',
      caption: 'Card',
      key: 'ArrowDown',
      keyCap: '↓',
    },
    {
      stride: 'turn',
      Icon: SkipForward,
      name: 'Next turn',
      caption: 'Turn',
      key: 'PageDown',
      keyCap: 'PgDn',
    },
    { stride: 'battle', Icon: ChevronLast, name: 'End', caption: 'End', key: 'End', keyCap: 'End' },
  ];

  const { playback }: { playback: Playback } = $props();

  const keys: Record<string, () => void> = {
    ...Object.fromEntries(BACK.map(({ key, stride }) => [key, () => playback.back(stride)])),
    ...Object.fromEntries(FORWARD.map(({ key, stride }) => [key, () => playback.forward(stride)])),
    Space: () => playback.playOrPause(),
    s: () => playback.changeSpeed(),
    t: () => (playback.showsWholeTurn = !playback.showsWholeTurn),
  };

  /** The screen's keys rest while a field has the focus, so the slider answers to them itself. */
  const onSliderKey = (event: KeyboardEvent): void => void answerKey(keys, event);

  $effect(() => bindKeys(keys));
  $effect(() => playback.scheduleNextStep());
</script>

{#snippet jumps(list: Jump[], isAtLimit: boolean)}
  {#each list as { Icon, name, caption, key, keyCap } (key)}
    <button
      aria-keyshortcuts={key}
      aria-disabled={isAtLimit}
      title={name}
      onclick={keys[key]}
      {@attach repeatable()}
    >
      <span class="visually-hidden">{name}</span>
      <span class="row" aria-hidden="true"><Icon />{caption}</span><kbd aria-hidden="true">{keyCap}</kbd>
    </button>
  {/each}
{/snippet}

<Scrubber {playback} onkeydown={onSliderKey} />
<div class="row buttons" role="group" aria-label="Replay controls">
  {@render jumps(BACK, playback.position === 0)}
  <button class="primary" aria-keyshortcuts="Space" disabled={playback.length === 0} onclick={keys.Space}>
    <span class="row">
      {#if playback.isPlaying}<Pause />Pause{:else}<Play />Play{/if}
    </span><kbd aria-hidden="true">Space</kbd>
  </button>
  {@render jumps(FORWARD, playback.position === playback.length)}
</div>

<style>
  .buttons {
    justify-content: center;
    gap: 0.3rem;
  }
  button {
    flex: 0 1 5rem;
    flex-direction: column;
    gap: 0.15rem;
    min-width: 0;
    padding: 0.3rem 0;
  }
  button.primary {
    flex-basis: 6rem;
  }
  button .row {
    gap: 0.2rem;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
</style>
