<script lang="ts">
  import type { Point } from '../../../src-core/geometry/point';
  import { MOUSE_SLOP_PIXELS } from '../../table/gestures';

  interface Props {
    name: string;
    /** In inches. */
    at: Point;
    pixelsPerInch: number;
    look: 'ring' | 'corner' | 'side';
    /** While it is dragged, and with null once it is let go. */
    onpull?: (to: Point | null) => void;
    onmove: (to: Point) => void;
    onremove?: () => void;
  }

  const { name, at, pixelsPerInch, look, onpull, onmove, onremove }: Props = $props();

  const ARROWS: Record<string, Point> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };

  let grabbed: Point | null = null;
  let pulledTo = $state.raw<Point | null>(null);
  const shown = $derived(pulledTo ?? at);

  function grab(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grabbed = { x: event.clientX, y: event.clientY };
  }

  function pull({ clientX, clientY }: PointerEvent): void {
    if (!grabbed) return;
    const [across, down] = [clientX - grabbed.x, clientY - grabbed.y];
    if (!pulledTo && Math.hypot(across, down) < MOUSE_SLOP_PIXELS) return;
    pulledTo = { x: at.x + across / pixelsPerInch, y: at.y + down / pixelsPerInch };
    onpull?.(pulledTo);
  }

  function letGo(): void {
    grabbed = pulledTo = null;
    onpull?.(null);
  }

  function drop(): void {
    const to = pulledTo;
    letGo();
    if (to) onmove(to);
  }

  function nudge(event: KeyboardEvent): void {
    if (event.key === 'Escape') letGo();
    if (event.key === 'Delete' || event.key === 'Backspace') onremove?.();
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    // Shift leaps, since a marker is kept clear of whatever it would land on.
    const inches = event.shiftKey ? 6 : 1;
    onmove({ x: at.x + arrow.x * inches, y: at.y + arrow.y * inches });
  }
</script>

<button
  class={look}
  aria-label="Move {name}"
  title="Drag {name}, or move it with the arrow keys"
  style:left="{shown.x * pixelsPerInch}px"
  style:top="{shown.y * pixelsPerInch}px"
  onpointerdown={grab}
  onpointermove={pull}
  onpointerup={drop}
  onpointercancel={letGo}
  onkeydown={nudge}
></button>

<style>
  button,
  button:hover {
    position: absolute;
    width: var(--size, 1.15rem);
    height: var(--size, 1.15rem);
    padding: 0;
    border: 2px solid var(--parchment);
    border-radius: var(--rounding, 50%);
    background: var(--fill, none);
    box-shadow: 0 0 0 1px var(--ink);
    outline-offset: 3px;
    translate: -50% -50%;
    cursor: grab;
    touch-action: none;
  }
  .corner {
    --size: 0.85rem;
    --rounding: 2px;
    --fill: var(--parchment);
  }
  .side {
    --size: 0.65rem;
  }
</style>
