<script lang="ts">
  import { bearingDegrees, type Point } from '../../../src-core/geometry/point';
  import type { OpenedPicture } from '../../services/picture-worker';

  interface Props {
    picture: OpenedPicture;
    at: Point;
    /** The handles that this one is joined to. Their lines should run along the table's edges. */
    neighbours: readonly Point[];
    /** Screen pixels to one of the picture's. */
    zoom: number;
    sidePixels: number;
  }

  const { picture, at, neighbours, zoom, sidePixels }: Props = $props();
  const fineSide = $derived(Math.round(sidePixels * devicePixelRatio));

  function paint(element: HTMLCanvasElement): void {
    element.width = element.height = fineSide;
    const scale = (zoom * fineSide) / sidePixels;
    const canvas = element.getContext('2d');
    canvas?.setTransform(scale, 0, 0, scale, fineSide / 2 - at.x * scale, fineSide / 2 - at.y * scale);
    canvas?.drawImage(picture.detail, 0, 0, picture.width, picture.height);
  }
</script>

<div class="magnifier" style:width="{sidePixels}px" style:height="{sidePixels}px" data-testid="magnifier">
  <canvas {@attach paint}></canvas>
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    {#each ['dark', 'light'] as tone (tone)}
      <g class={tone}>
        {#each neighbours as neighbour, index (index)}
          <path d="M14 0H50" stroke-dasharray="3 3" transform="rotate({bearingDegrees(at, neighbour)})" />
        {/each}
        <path d="M-10 0H-2M2 0H10M0 -10V-2M0 2V10" />
      </g>
    {/each}
  </svg>
</div>

<style>
  .magnifier {
    position: relative;
    overflow: hidden;
    border-radius: 50%;
    background: var(--ground-deep);
    box-shadow:
      0 0 0 2px var(--parchment),
      0 0 0 4px var(--ink);
  }
  canvas,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .dark {
    stroke: var(--ink);
    stroke-width: 1.6;
  }
  .light {
    stroke: var(--parchment);
    stroke-width: 0.6;
  }
</style>
