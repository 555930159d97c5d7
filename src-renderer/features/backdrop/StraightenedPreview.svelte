<script lang="ts">
  import type { Point } from '../../../src-core/geometry/point';
  import { type Calibration, straightenedSize } from '../../../src-core/pictures/calibration';
  import { straighten } from '../../../src-core/pictures/straighten';
  import { outlineOf, type TerrainPiece } from '../../../src-core/table/terrain';
  import { GRID_INCHES } from '../../table/paint/ground';
  import { showLimit } from '../../ui/units.svelte';
  import type { OpenedPicture } from '../../services/picture-worker';

  interface Props {
    picture: OpenedPicture;
    calibration: Calibration;
    /** What will stay on the table, drawn over the picture to show whether it is the right way round. */
    terrain: readonly TerrainPiece[];
    figureSpots: readonly Point[];
  }

  const { picture, calibration, terrain, figureSpots }: Props = $props();

  const LONGEST_PIXELS = 420;

  const { widthInches: width, heightInches: height } = $derived(calibration);
  const linesAlong = (inches: number): number[] =>
    Array.from({ length: Math.ceil(inches / GRID_INCHES) - 1 }, (_, index) => (index + 1) * GRID_INCHES);
  const grid = $derived(
    [
      ...linesAlong(width).map((x) => `M${x} 0V${height}`),
      ...linesAlong(height).map((y) => `M0 ${y}H${width}`),
    ].join(''),
  );
  const outlines = $derived(
    terrain
      .map((piece) => {
        const points = outlineOf(piece).map(({ x, y }) => `${x} ${y}`);
        return `M${points.join('L')}${piece.kind === 'wall-line' ? '' : 'Z'}`;
      })
      .join(''),
  );

  function paint(element: HTMLCanvasElement): void {
    const size = straightenedSize(calibration, LONGEST_PIXELS);
    const pixels = new ImageData(size.width, size.height);
    straighten(picture.rough, picture, calibration.corners, pixels, calibration.bend);
    Object.assign(element, size);
    element.getContext('2d')?.putImageData(pixels, 0, 0);
  }
</script>

<div
  class="preview"
  role="img"
  aria-label="The straightened table, {showLimit(width)} by {showLimit(height)}"
  style:--shape={width / height}
>
  <canvas {@attach paint}></canvas>
  <svg viewBox="0 0 {width} {height}">
    <path class="grid" d={grid} />
    <path class="dark" d={outlines} />
    <path class="light" d={outlines} />
    {#each figureSpots as { x, y }, index (index)}<circle cx={x} cy={y} r="0.6" />{/each}
  </svg>
</div>

<style>
  .preview {
    position: relative;
    width: min(100cqw, 100cqh * var(--shape));
    aspect-ratio: var(--shape);
    background: var(--raised);
  }
  canvas,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  path,
  circle {
    fill: none;
    stroke: var(--parchment);
    vector-effect: non-scaling-stroke;
  }
  .grid {
    opacity: 0.4;
  }
  .dark {
    stroke: var(--ink);
    stroke-width: 2.5;
  }
  circle {
    fill: var(--ink);
  }
</style>
