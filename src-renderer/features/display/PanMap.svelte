<script lang="ts">
  import type { Point } from '../../../src-core/geometry/point';
  import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
  import { isStanding, sideOf } from '../../../src-core/games/skedaddle/state/pieces';
  import { outlineOf } from '../../../src-core/table/terrain';
  import type { TableSize } from '../../table/viewport';
  import { nudged } from '../../table/path-keys';
  import { showDistance } from '../../ui/units.svelte';

  interface Props {
    battle: Battle;
    view: TableSize & { centre: Point };
    onpan: (centre: Point) => void;
  }

  const { battle, view, onpan }: Props = $props();

  let plan: SVGSVGElement;

  const { widthInches: width, heightInches: height, terrain } = $derived(battle.table);
  const frame = $derived({
    x: Math.max(0, view.centre.x - view.widthInches / 2),
    y: Math.max(0, view.centre.y - view.heightInches / 2),
    width: Math.min(width, view.widthInches),
    height: Math.min(height, view.heightInches),
  });

  function panToPointer({ buttons, clientX, clientY }: PointerEvent): void {
    if (buttons !== 1) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(plan.getScreenCTM()?.inverse());
    onpan({ x, y });
  }

  function panByArrow(event: KeyboardEvent): void {
    const centre = nudged(view.centre, event);
    if (!centre) return;
    event.preventDefault();
    onpan(centre);
  }
</script>

<button
  aria-label="Part of the table shown. Drag it, or use the arrow keys"
  onpointerdown={(event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    panToPointer(event);
  }}
  onpointermove={panToPointer}
  onkeydown={panByArrow}
>
  <svg bind:this={plan} viewBox="0 0 {width} {height}" aria-hidden="true">
    <svg {width} {height}>
      <rect class="ground" {width} {height} />
      {#each terrain as piece (piece.id)}
        {const points = $derived(outlineOf(piece).map(({ x, y }) => `${x},${y}`))}
        {#if piece.kind === 'wall-line'}
          <polyline points={points.join(' ')} />
        {:else}
          <polygon points={points.join(' ')} />
        {/if}
      {/each}
      {#each battle.figures.filter(isStanding) as { id, position, sideId } (id)}
        <circle cx={position.x} cy={position.y} r="0.7" fill="var(--side-{sideOf(battle, sideId).colour})" />
      {/each}
      <path
        class="unseen"
        d="M0 0H{width}V{height}H0ZM{frame.x} {frame.y}h{frame.width}v{frame.height}H{frame.x}Z"
      />
    </svg>
    <rect class="frame" {...frame} />
  </svg>
</button>
<p class="soft" role="status">
  The view starts {showDistance(frame.x)} from the left edge and {showDistance(frame.y)} from the top. Drag the
  frame, or use the arrow keys.
</p>

<style>
  button {
    flex: none;
    padding: 0.4rem;
    background: var(--ground-deep);
    cursor: move;
    touch-action: none;
  }
  button > svg {
    width: 100%;
    height: 12rem;
    overflow: visible;
  }
  .ground {
    fill: var(--parchment-shade);
  }
  polygon,
  polyline {
    fill: var(--ink);
    stroke: var(--ink);
    opacity: 0.3;
    vector-effect: non-scaling-stroke;
  }
  polyline {
    fill: none;
    stroke-width: 2px;
  }
  .unseen {
    fill: var(--ink);
    fill-rule: evenodd;
    opacity: 0.5;
  }
  .frame {
    fill: none;
    stroke: var(--accent);
    stroke-width: 3px;
    vector-effect: non-scaling-stroke;
  }
</style>
