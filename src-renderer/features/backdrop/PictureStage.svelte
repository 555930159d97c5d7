<script lang="ts">
  import { pointOnEdge } from '../../../src-core/geometry/lens';
  import { edgesOf } from '../../../src-core/geometry/perspective';
  import type { Point } from '../../../src-core/geometry/point';
  import { clamp } from '../../../src-core/numbers';
  import type { BackdropDraft } from './backdrop-draft.svelte';
  import Magnifier from './Magnifier.svelte';

  const { draft }: { draft: BackdropDraft } = $props();

  const MARGIN_PIXELS = 30;
  const MAGNIFIER_PIXELS = 170;
  const MAGNIFIER_GAP_PIXELS = 34;
  const MAGNIFICATION = 6;
  const FINE_DRAG_SHARE = 0.2;
  const OVERVIEW_PIXELS = 1800;
  const PIECES_OF_AN_EDGE = 16;
  const NUDGES: Record<string, Point> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };
  const NAMES = {
    photo: ['top left corner', 'top right corner', 'bottom right corner', 'bottom left corner'],
    map: ['start of the length', 'end of the length'],
  };

  const EDGE_NAMES = ['top', 'right', 'bottom', 'left'];

  let width = $state(0);
  let height = $state(0);
  let magnified = $state<number | null>(null);
  let drag = $state.raw<{ index: number; start: Point; pointer: Point } | null>(null);

  const { picture, handles, kind } = $derived(draft);
  const grips = $derived([...handles, ...draft.edgeMiddles]);

  /** Holds still during a drag, then takes in any handle that has left the picture. */
  const view = $derived.by(() => {
    const framed = handles.map((handle, index) => (index === drag?.index ? drag.start : handle));
    const extent = (axis: 'x' | 'y', side: number): { middle: number; span: number } => {
      const along = framed.map((handle) => handle[axis]);
      const [least, most] = [Math.min(0, ...along), Math.max(side, ...along)];
      return { middle: (least + most) / 2, span: most - least };
    };
    const [across, down] = [extent('x', picture.width), extent('y', picture.height)];
    const room = (pixels: number): number => Math.max(1, pixels - 2 * MARGIN_PIXELS);
    const scale = Math.min(room(width) / across.span, room(height) / down.span);
    return { scale, x: width / 2 - across.middle * scale, y: height / 2 - down.middle * scale };
  });
  const rim = $derived(
    kind === 'map'
      ? handles
      : edgesOf(draft.corners).flatMap((edge) =>
          Array.from({ length: PIECES_OF_AN_EDGE }, (_, piece) =>
            pointOnEdge(picture, draft.bend, edge, piece / PIECES_OF_AN_EDGE),
          ),
        ),
  );
  const outline = $derived(
    rim
      .map(shown)
      .map(({ x, y }) => `${x},${y}`)
      .join(' '),
  );

  function shown({ x, y }: Point): Point {
    return { x: view.x + x * view.scale, y: view.y + y * view.scale };
  }

  /** The outline's points on either side of a handle. */
  function neighboursOf(index: number): Point[] {
    if (kind === 'map') return handles.toSpliced(index, 1);
    const along = PIECES_OF_AN_EDGE * (index < handles.length ? index : index - handles.length + 0.5);
    return [-1, 1].flatMap((step) => rim.at(along + step) ?? []);
  }

  function letGo(): void {
    drag = null;
    draft.findBend();
  }

  function paintOverview(element: HTMLCanvasElement): void {
    const { detail } = picture;
    const scale = Math.min(1, OVERVIEW_PIXELS / Math.max(detail.width, detail.height));
    element.width = Math.ceil(detail.width * scale);
    element.height = Math.ceil(detail.height * scale);
    element.getContext('2d')?.drawImage(detail, 0, 0, element.width, element.height);
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }, index: number, start: Point): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { index, start, pointer: { x: event.clientX, y: event.clientY } };
    magnified = index;
  }

  function follow({ clientX, clientY, shiftKey }: PointerEvent, { x, y }: Point): void {
    if (!drag) return;
    const pace = (shiftKey ? FINE_DRAG_SHARE : 1) / view.scale;
    const { index, pointer } = drag;
    draft.moveHandle(index, { x: x + (clientX - pointer.x) * pace, y: y + (clientY - pointer.y) * pace });
    drag = { ...drag, pointer: { x: clientX, y: clientY } };
  }

  function press(event: KeyboardEvent, index: number, { x, y }: Point): void {
    const nudge = NUDGES[event.key];
    if (nudge) {
      const pixels = event.shiftKey ? 10 : event.altKey ? 0.1 : 1;
      draft.moveHandle(index, { x: x + nudge.x * pixels, y: y + nudge.y * pixels });
      magnified = index;
    } else if (event.key === 'Escape' && drag) {
      draft.moveHandle(drag.index, drag.start);
      drag = null;
    } else return;
    event.preventDefault();
  }

  /** Toward the middle of the stage, clear of the hand and of the edges. */
  function beside(pixels: number, side: number): number {
    const wanted =
      pixels < side / 2 ? pixels + MAGNIFIER_GAP_PIXELS : pixels - MAGNIFIER_GAP_PIXELS - MAGNIFIER_PIXELS;
    return clamp(wanted, 0, side - MAGNIFIER_PIXELS);
  }
</script>

<div class="stage" bind:clientWidth={width} bind:clientHeight={height}>
  <canvas
    data-testid="picture"
    data-width={picture.width}
    data-height={picture.height}
    style:left="{view.x}px"
    style:top="{view.y}px"
    style:width="{picture.width * view.scale}px"
    style:height="{picture.height * view.scale}px"
    {@attach paintOverview}
  ></canvas>
  <svg aria-hidden="true">
    <polygon class="dark" points={outline} />
    <polygon class={['light', { faulty: 'objection' in draft.calibrated }]} points={outline} />
  </svg>
  {#if kind === 'photo'}
    {const at = $derived(shown(pointOnEdge(picture, draft.bend, [draft.corners[0], draft.corners[1]], 0.28)))}
    <span class="edge" style:left="{at.x}px" style:top="{at.y}px">Top edge</span>
  {/if}
  {#each grips as handle, index (index)}
    {#if handle}
      {const edge = $derived(EDGE_NAMES[index - handles.length])}
      {const { x, y } = $derived(shown(handle))}
      <button
        class={['handle', { middle: edge }]}
        aria-label={edge ? `Lens curve, ${edge}` : `Handle ${index + 1}, ${NAMES[kind][index]}`}
        title={edge && 'Drag onto the table’s edge, if the lens has curved it'}
        style:left="{x}px"
        style:top="{y}px"
        onpointerdown={(event) => grab(event, index, handle)}
        onpointermove={(event) => follow(event, handle)}
        onlostpointercapture={letGo}
        onkeyup={({ key }) => NUDGES[key] && draft.findBend()}
        onkeydown={(event) => press(event, index, handle)}
        {@attach (button) => (index === 0 ? button.focus() : undefined)}
        onfocus={() => (magnified = index)}
        onblur={() => magnified === index && (magnified = null)}
      >
        {#if !edge}<span>{index + 1}</span>{/if}
      </button>
      {#if index === magnified}
        <div class="lens" style:left="{beside(x, width)}px" style:top="{beside(y, height)}px">
          <Magnifier
            {picture}
            at={handle}
            neighbours={neighboursOf(index)}
            zoom={view.scale * MAGNIFICATION}
            sidePixels={MAGNIFIER_PIXELS}
          />
        </div>
      {/if}
    {/if}
  {/each}
</div>

<style>
  .stage {
    position: relative;
    overflow: clip;
    border-radius: var(--radius);
    background: var(--ground-deep);
    user-select: none;
  }
  .stage > * {
    position: absolute;
  }
  svg {
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linejoin: round;
  }
  .dark {
    stroke: var(--ink);
    stroke-width: 3.5;
  }
  .light {
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  .faulty {
    stroke: var(--bad);
    stroke-dasharray: 6 5;
  }
  .edge,
  .handle span {
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--ink);
    font-size: 0.85rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .edge {
    translate: -50% -50%;
  }
  .handle {
    z-index: 2;
    width: 32px;
    height: 32px;
    padding: 0;
    translate: -50% -50%;
    border: 2px solid var(--accent);
    border-radius: 50%;
    background: radial-gradient(var(--parchment) 1.5px, var(--ink) 2px 3px, transparent 3.5px);
    box-shadow:
      0 0 0 1.5px var(--ink),
      inset 0 0 0 1.5px var(--ink);
    cursor: move;
    touch-action: none;
  }
  /* Under the corners, which matter more, where the two overlap. */
  .middle {
    z-index: 1;
    width: 18px;
    height: 18px;
    border-radius: 3px;
    rotate: 45deg;
  }
  .handle:focus {
    outline: 2px solid var(--parchment);
    outline-offset: 2px;
  }
  .handle span {
    position: absolute;
    bottom: 75%;
    left: 75%;
  }
  .lens {
    z-index: 1;
    pointer-events: none;
  }
</style>
