<script lang="ts">
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import Maximize from '@lucide/svelte/icons/maximize';
  import { onMount, untrack } from 'svelte';
  import { distanceBetween, type Point } from '../../../../src-core/geometry/point';
  import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
  import type { TableMarks } from '../../../features/battle-table/marks';
  import { nothingLive, type Trial } from '../../../features/battle-table/scene';
  import { drawingOf } from '../../../features/battle-table/scene-drawing';
  import { tokenAt, tokensOf } from '../../../features/battle-table/tokens';
  import { closeUp } from './close-up';
  import { Gestures } from '../../../table/gestures';
  import { TableStage } from '../../../table/table-stage';
  import type { Tool } from '../../../table/tool';
  import { panned, type Viewport, zoomedAbout } from '../../../table/viewport';

  interface Props {
    battle: Battle;
    marks: TableMarks;
    aim: Trial | null;
    /** What the view closes in on, until a finger moves it. */
    focus: readonly Point[];
    ontap: (spot: Point, pieceId?: string) => void;
  }

  const { battle, marks, aim, focus, ontap }: Props = $props();

  /** The aimed spot is easier to catch than a token, since the finger hides it. */
  const GRAB_REACHES = 2;

  let surface: HTMLDivElement;
  let stage = $state.raw<TableStage>();
  let room = $state.raw({ x: 0, y: 0, width: 1, height: 1 });

  const tokens = $derived(tokensOf(battle));
  const drawing = $derived.by(() => {
    // The panel below has the remarks, and a button for the roof.
    const brief = aim && { ...aim, reading: { ...aim.reading, notes: [], warnings: [], onRoof: undefined } };
    return drawingOf({ battle, tokens, marks, allRings: false, live: { ...nothingLive(), aim: brief } });
  });
  const focusKey = $derived(JSON.stringify(focus));
  let view: 'action' | 'whole' | 'steered' = $derived(focusKey === '[]' ? 'whole' : 'action');

  function steer(viewport: Viewport): void {
    view = 'steered';
    stage?.moveViewport(viewport);
  }

  function toolFor(shown: TableStage): Tool {
    return {
      hover: () => undefined,
      click: ({ spot, reachInches }) => ontap(spot, tokenAt(tokens, spot, reachInches)?.id),
      beginDrag(from) {
        const start = shown.viewport;
        const isOnAim = aim && distanceBetween(aim.to, from.spot) <= GRAB_REACHES * from.reachInches;
        return ({ spot, pixel }) => {
          if (isOnAim) ontap(spot);
          else steer(panned(start, { x: pixel.x - from.pixel.x, y: pixel.y - from.pixel.y }));
          return { drop: () => undefined };
        };
      },
    };
  }

  function measure(shown: TableStage): void {
    const { x, y } = shown.room;
    const [width, height] = [Math.max(1, surface.clientWidth - x), Math.max(1, surface.clientHeight - y)];
    if (width !== room.width || height !== room.height) room = { x, y, width, height };
  }

  onMount(() => {
    const lifetime = new AbortController();
    const shown = new TableStage(surface, drawing, lifetime.signal);
    stage = shown;
    new Gestures(
      surface,
      {
        tool: toolFor(shown),
        get viewport(): Viewport {
          return shown.viewport;
        },
        panBy: (pixels) => steer(panned(shown.viewport, pixels)),
        zoomBy: (factor, pixel) => steer(zoomedAbout(shown.viewport, pixel, factor)),
      },
      lifetime.signal,
    );
    const resizes = new ResizeObserver(() => measure(shown));
    resizes.observe(surface);
    return () => {
      resizes.disconnect();
      lifetime.abort();
    };
  });

  $effect(() => {
    const shown = stage;
    if (!shown) return;
    shown.show(drawing);
    // The panel below has often grown or shrunk with the same step.
    shown.resizeNow();
    untrack(() => measure(shown));
  });

  $effect(() => {
    if (view === 'steered') return;
    const spots: Point[] = view === 'whole' ? [] : JSON.parse(focusKey);
    stage?.moveViewport(
      closeUp(
        untrack(() => battle.table),
        room,
        spots,
      ),
    );
  });
</script>

<div class="table">
  <div class="surface" bind:this={surface} data-testid="table" role="img" aria-label="Map of the table"></div>
  {#if view === 'action' || (view === 'steered' && focus.length === 0)}
    <button aria-label="Show the whole table" onclick={() => (view = 'whole')}><Maximize /></button>
  {:else if focus.length > 0}
    <button aria-label="Frame the action" onclick={() => (view = 'action')}><LocateFixed /></button>
  {/if}
</div>

<style>
  .table,
  .surface {
    position: absolute;
    inset: 0;
    overflow: hidden;
  }
  .surface {
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  button {
    position: absolute;
    right: 0.4rem;
    bottom: 0.4rem;
    width: 2.75rem;
    padding: 0;
    font-size: 1.15rem;
  }
</style>
