<script lang="ts">
  import type { Point } from '../../../src-core/geometry/point';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { rehearsalOf, withMarkerMoved } from '../../../src-core/games/skedaddle/scenario-drafts';
  import { isPlacedMarker } from '../../../src-core/games/skedaddle/scenario/markers';
  import type { Scenario } from '../../../src-core/games/skedaddle/scenario/definition';
  import type { TerrainPiece } from '../../../src-core/table/terrain';
  import { areasOf } from '../../features/battle-table/battlefield';
  import { backdropReady } from '../../services/backdrop-pictures';
  import { MOUSE_SLOP_PIXELS } from '../../table/gestures';
  import { type Pen, readTheme, readyCanvas } from '../../table/paint/pen';
  import { paintAreas } from '../../table/paint/areas';
  import { paintScenery } from '../../table/paint/scenery';
  import { showLimit } from '../../ui/units.svelte';

  interface Props {
    rules: RuleSet;
    scenario: Scenario;
    /** With none, the markers cannot be moved. */
    onchange?: (scenario: Scenario) => void;
  }

  const { rules, scenario, onchange }: Props = $props();

  const ARROWS: Record<string, Point> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };

  let roomWidth = $state(0);
  let roomHeight = $state(0);
  let drag = $state.raw<{ id: string; grabbed: Point; at: Point } | null>(null);

  const battle = $derived(rehearsalOf(rules, scenario));
  const table = $derived(battle.table);
  const pixelsPerInch = $derived(Math.min(roomWidth / table.widthInches, roomHeight / table.heightInches));
  const size = $derived({
    width: table.widthInches * pixelsPerInch,
    height: table.heightInches * pixelsPerInch,
  });

  function paint(element: HTMLCanvasElement): void {
    const canvas = element.getContext('2d');
    if (!canvas || pixelsPerInch === 0) return;
    element.width = size.width * devicePixelRatio;
    element.height = size.height * devicePixelRatio;
    canvas.scale(devicePixelRatio, devicePixelRatio);
    readyCanvas(canvas);
    const origin = { x: 0, y: 0 };
    const pen: Pen = {
      canvas,
      viewport: { origin, pixelsPerInch },
      theme: readTheme(),
      size,
      room: { ...origin, ...size },
    };
    paintScenery(pen, table);
    paintAreas(pen, areasOf(battle));
  }

  let pictureCount = $state(0);
  $effect(() => void backdropReady(table).then(() => pictureCount++));

  function move({ id }: TerrainPiece, to: Point): void {
    onchange?.(withMarkerMoved(scenario, table, id, to));
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }, { id, centre }: TerrainPiece): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { id, grabbed: { x: event.clientX, y: event.clientY }, at: centre };
  }

  function pull({ clientX, clientY }: PointerEvent, { centre }: TerrainPiece): void {
    if (!drag) return;
    const { x, y } = drag.grabbed;
    if (drag.at === centre && Math.hypot(clientX - x, clientY - y) < MOUSE_SLOP_PIXELS) return;
    const at = { x: centre.x + (clientX - x) / pixelsPerInch, y: centre.y + (clientY - y) / pixelsPerInch };
    drag = { ...drag, at };
  }

  function drop(marker: TerrainPiece): void {
    if (drag && drag.at !== marker.centre) move(marker, drag.at);
    drag = null;
  }

  function nudge(event: KeyboardEvent, marker: TerrainPiece): void {
    if (event.key === 'Escape') drag = null;
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    // Shift leaps, since a marker is kept clear of whatever it would land on.
    const inches = event.shiftKey ? 6 : 1;
    move(marker, { x: marker.centre.x + arrow.x * inches, y: marker.centre.y + arrow.y * inches });
  }
</script>

<div class="room" bind:clientWidth={roomWidth} bind:clientHeight={roomHeight}>
  <div class="table" style:width="{size.width}px" style:height="{size.height}px">
    <div
      role="img"
      aria-label="The set-up, on a table of {showLimit(table.widthInches)} by {showLimit(table.heightInches)}"
    >
      {#key table.backdrop && pictureCount}<canvas {@attach paint}></canvas>{/key}
    </div>
    {#each onchange ? table.terrain.filter(isPlacedMarker) : [] as marker (marker.id)}
      {const at = $derived(drag?.id === marker.id ? drag.at : marker.centre)}
      <button
        aria-label="Move {marker.name}"
        title="Drag {marker.name}, or move it with the arrow keys"
        style:left="{at.x * pixelsPerInch}px"
        style:top="{at.y * pixelsPerInch}px"
        onpointerdown={(event) => grab(event, marker)}
        onpointermove={(event) => pull(event, marker)}
        onpointerup={() => drop(marker)}
        onpointercancel={() => (drag = null)}
        onkeydown={(event) => nudge(event, marker)}
      ></button>
    {/each}
  </div>
</div>

<style>
  .room {
    position: relative;
    height: 100%;
  }
  .table {
    position: absolute;
    inset: 0 0 auto;
    margin-inline: auto;
  }
  [role='img'],
  canvas {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 0.3rem;
  }
  button,
  button:hover {
    position: absolute;
    width: 1.15rem;
    height: 1.15rem;
    padding: 0;
    border: 2px solid var(--parchment);
    border-radius: 50%;
    background: none;
    box-shadow: 0 0 0 1px var(--ink);
    outline-offset: 3px;
    translate: -50% -50%;
    cursor: grab;
    touch-action: none;
  }
</style>
