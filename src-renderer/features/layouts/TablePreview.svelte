<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted } from '../../../src-core/words';
  import type { Layout } from '../../../src-core/games/skedaddle/rules/ready-town';
  import { backdropReady } from '../../services/backdrop-pictures';
  import { readTheme, readyCanvas } from '../../table/paint/pen';
  import { paintScenery } from '../../table/paint/scenery';
  import { chosenUnits } from '../../ui/units.svelte';
  import { toUnits } from '../../../src-core/geometry/units';

  const LONGEST_SIDE_PIXELS = 640;

  /** `children` is SVG, in inches, laid over the table. */
  const { layout, children }: { layout: Layout; children?: Snippet } = $props();
  const { widthInches: width, heightInches: height, terrain } = $derived(layout);
  const buildings = $derived(counted(terrain.filter(({ kind }) => kind === 'building').length, 'building'));

  function paint(element: HTMLCanvasElement): () => void {
    const table = $state.snapshot(layout);
    const pixelsPerInch = LONGEST_SIDE_PIXELS / Math.max(width, height);
    const size = { width: width * pixelsPerInch, height: height * pixelsPerInch };
    let isCurrent = true;
    void backdropReady(table).then(() => {
      const canvas = isCurrent && Object.assign(element, size).getContext('2d');
      if (!canvas) return;
      readyCanvas(canvas);
      const origin = { x: 0, y: 0 };
      const room = { ...origin, ...size };
      paintScenery({ canvas, viewport: { pixelsPerInch, origin }, theme: readTheme(), size, room }, table);
    });
    return () => (isCurrent = false);
  }
</script>

<span
  role="img"
  aria-label="A table of {toUnits(width, chosenUnits())} by {toUnits(
    height,
    chosenUnits(),
  )} {chosenUnits()}, with {buildings}"
>
  <canvas {@attach paint}></canvas>
  <svg viewBox="0 0 {width} {height}">
    {#each layout.horses as { x, y }, index (index)}
      <ellipse cx={x} cy={y} rx="1" ry="0.5" fill="#3d2817" />
    {/each}
    {#each layout.snakes as { x, y }, index (index)}
      <path d="M{x - 1} {y}q0.5 -1.2 1 0t1 0" fill="none" stroke="#3b5514" stroke-width="0.4" />
    {/each}
    {@render children?.()}
  </svg>
</span>

<style>
  span {
    position: relative;
    display: block;
    width: 100%;
    height: var(--preview-height, 11.5rem);
  }
  canvas,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
