<script lang="ts">
  import { on } from 'svelte/events';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { nextActor } from '../../../src-core/games/skedaddle/flow/next-up';
  import NoMapBoard from '../battle/NoMapBoard.svelte';
  import SunsetTown from '../../ui/SunsetTown.svelte';
  import { showPhrase } from '../../ui/units.svelte';
  import { keepAwake } from '../../services/keep-awake';
  import type { Size } from '../../../src-core/geometry/box';
  import CalibrationPattern from './CalibrationPattern.svelte';
  import type { DisplaySource } from './messages';
  import DisplayMap from './DisplayMap.svelte';
  import DisplayPanel from './DisplayPanel.svelte';

  const { inbox }: { inbox: DisplaySource } = $props();

  /** The board is drawn smaller for more figures than this, because nobody can scroll a TV. */
  const FIGURES_AT_FULL_SIZE = 14;

  const { battle, lastRoll, pointing, view, announcement } = $derived(inbox);
  const actor = $derived(battle ? nextActor(battle, inbox.actorId) : undefined);

  let room = $state.raw<Size>({ width: 1, height: 1 });
  let monitorChanges = $state(0);

  const isPlaying = $derived(battle?.result === null);

  $effect(() => (isPlaying ? keepAwake() : undefined));

  $effect(() => {
    void monitorChanges;
    const pixelRatio = devicePixelRatio.current ?? 1;
    const resolution = {
      width: Math.round(screen.width * pixelRatio),
      height: Math.round(screen.height * pixelRatio),
    };
    inbox.send?.({ type: 'screen', screen: { resolution, pixelRatio, room } });
  });

  // Chromium's, and the only word of a move to another monitor that leaves the window's size alone.
  $effect(() => {
    if (screen instanceof EventTarget) return on(screen, 'change', () => monitorChanges++);
  });

  function switchFullScreen(): void {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  }
</script>

<svelte:window ondblclick={switchFullScreen} onresize={() => monitorChanges++} />

<main>
  {#if battle}
    {#if view.showsCard || !battle.mapped}<DisplayPanel
        {battle}
        {actor}
        {lastRoll}
        askedIds={inbox.askedIds}
      />{/if}
    <div class="ground">
      {#if battle.mapped}
        <DisplayMap
          {battle}
          {actor}
          {pointing}
          announced={announcement?.marks}
          realSize={view.realSize}
          follows={view.followsAction}
          onroom={(size) => (room = size)}
        />
      {:else}
        <div class="board" style:zoom={Math.min(1, Math.sqrt(FIGURES_AT_FULL_SIZE / battle.figures.length))}>
          <NoMapBoard {battle} {actor} />
        </div>
      {/if}
      {#if announcement}
        <p class="panel announcement" role="status" aria-label="The computer">
          {showPhrase(announcement.sentence)}
        </p>
      {/if}
    </div>
  {:else}
    <div class="waiting">
      <SunsetTown />
      <h1 class="display">Sidewinder</h1>
      <p>The street is quiet. Start a battle on the laptop, and it shows here.</p>
    </div>
  {/if}
  {#if view.patternPixelsPerInch}<CalibrationPattern pixelsPerInch={view.patternPixelsPerInch} />{/if}
</main>

<style>
  /* To be read from across the table. */
  :global(html:root) {
    font-size: min(1.3vw, 2.3vh);
  }
  main {
    display: flex;
    height: 100vh;
    overflow: hidden;
    background: var(--ground-deep);
    user-select: none;
  }
  .ground {
    position: relative;
    flex: 1;
    min-width: 0;
  }
  .announcement {
    position: absolute;
    inset: auto 1.5rem 0.8rem;
    width: fit-content;
    margin-inline: auto;
    padding: 0.5rem 1rem;
    border: 2px solid var(--accent);
    color: var(--accent-text);
    font-size: 1.5rem;
    font-weight: 700;
    line-height: 1.15;
  }
  .board {
    height: 100%;
    pointer-events: none;
  }
  .waiting {
    position: relative;
    flex: 1;
    padding-top: 14vh;
    text-align: center;
    isolation: isolate;
  }
  .waiting h1 {
    color: var(--accent);
    font-size: 6rem;
  }
  .waiting p {
    font-size: 1.5rem;
  }
</style>
