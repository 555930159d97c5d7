import { distanceBetween, type Point, pointAlong } from '../../src-core/geometry/point';
import type { Dragging, TablePointer, Tool } from './tool';
import { toTable, type Viewport } from './viewport';
import { wheelReader } from './wheel';
import { isStrayPress } from '../ui/stray-input';

export interface GestureTarget {
  readonly tool: Tool;
  readonly viewport: Viewport;
  panBy(pixels: Point): void;
  zoomBy(factor: number, pixel: Point): void;
}

type State =
  | { name: 'idle' }
  | { name: 'pressed'; from: TablePointer; longPress: number | undefined }
  | { name: 'dragging'; drag: Dragging | null }
  /** Two fingers, or the middle button, are moving the viewport. */
  | { name: 'steering' }
  /** Nothing more happens until every pointer is lifted. */
  | { name: 'spent' };

/** A press that slips less than this is a click. A hand that also holds dice slips a good way. */
export const MOUSE_SLOP_PIXELS = 10;
const TOUCH_SLOP_PIXELS = 14;
const LONG_PRESS_MILLISECONDS = 550;
const REACH_PIXELS = { mouse: 8, touch: 16 };
const DOUBLE_CLICK = { milliseconds: 400, pixels: 4 };
const MIDDLE_BUTTON = 1;

/** Turns mouse, trackpad and touch events into clicks, drags and viewport moves. */
export class Gestures {
  private state: State = { name: 'idle' };
  private lastClick: { pixel: Point; at: number } | null = null;
  private readonly held = new Map<number, Point>();
  private readonly readWheel = wheelReader();

  constructor(
    private readonly element: HTMLElement,
    private readonly target: GestureTarget,
    signal: AbortSignal,
  ) {
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      handle: (event: HTMLElementEventMap[Name]) => void,
    ): void => element.addEventListener(name, handle, { signal, passive: false });
    on('pointerdown', (event) => this.press(event));
    on('pointermove', (event) => this.move(event));
    on('pointerup', (event) => this.release(event));
    on('lostpointercapture', (event) => this.lose(event));
    on('pointerleave', (event) => event.pointerType !== 'touch' && target.tool.leave?.());
    on('wheel', (event) => this.turnWheel(event));
    on('dblclick', (event) => target.tool.inspect?.(this.pointerOf(event)));
    on('contextmenu', (event) => {
      event.preventDefault();
      if (!target.tool.addWaypoint?.() && this.state.name === 'idle')
        target.tool.inspect?.(this.pointerOf(event));
    });
    signal.addEventListener('abort', () => this.enter({ name: 'idle' }));
  }

  /** Whether a button or a finger is down on the table. */
  get isHeld(): boolean {
    return this.held.size > 0;
  }

  private enter(state: State): void {
    if (this.state.name === 'pressed') window.clearTimeout(this.state.longPress);
    this.state = state;
  }

  private pointerOf(event: MouseEvent): TablePointer {
    const { left, top } = this.element.getBoundingClientRect();
    const pixel = { x: event.clientX - left, y: event.clientY - top };
    const touch = event instanceof PointerEvent && event.pointerType === 'touch';
    const { viewport } = this.target;
    const inchesPerPixel = 1 / viewport.pixelsPerInch;
    const reachInches = REACH_PIXELS[touch ? 'touch' : 'mouse'] * inchesPerPixel;
    return {
      pixel,
      spot: toTable(viewport, pixel),
      shift: event.shiftKey,
      alt: event.altKey,
      touch,
      inchesPerPixel,
      reachInches,
    };
  }

  private press(event: PointerEvent): void {
    if (event.button > MIDDLE_BUTTON) return;
    const from = this.pointerOf(event);
    this.element.setPointerCapture(event.pointerId);
    this.held.set(event.pointerId, from.pixel);
    if (this.held.size > 1 || event.button === MIDDLE_BUTTON) {
      if (this.state.name === 'dragging') this.target.tool.cancel?.();
      return this.enter({ name: 'steering' });
    }
    const inspect = (): void => {
      if (this.target.tool.inspect?.(from)) this.enter({ name: 'spent' });
    };
    const longPress = from.touch ? window.setTimeout(inspect, LONG_PRESS_MILLISECONDS) : undefined;
    this.enter({ name: 'pressed', from, longPress });
  }

  private move(event: PointerEvent): void {
    const pointer = this.pointerOf(event);
    const { state, target } = this;
    if (state.name === 'idle') return void target.tool.hover(pointer);
    const before = this.held.get(event.pointerId);
    if (!before) return;
    this.held.set(event.pointerId, pointer.pixel);
    if (state.name === 'steering') return this.steer(event.pointerId, before, pointer.pixel);
    if (state.name === 'pressed') {
      const slop = pointer.touch ? TOUCH_SLOP_PIXELS : MOUSE_SLOP_PIXELS;
      if (distanceBetween(state.from.pixel, pointer.pixel) < slop) return;
      this.enter({ name: 'dragging', drag: target.tool.beginDrag(state.from) });
    }
    if (this.state.name === 'dragging') this.state.drag?.(pointer);
  }

  private steer(pointerId: number, before: Point, after: Point): void {
    const other = [...this.held].find(([id]) => id !== pointerId)?.[1];
    const share = other ? 0.5 : 1;
    this.target.panBy({ x: (after.x - before.x) * share, y: (after.y - before.y) * share });
    if (!other || distanceBetween(before, other) === 0) return;
    this.target.zoomBy(
      distanceBetween(after, other) / distanceBetween(before, other),
      pointAlong(after, other, 0.5),
    );
  }

  private release(event: PointerEvent): void {
    const { state } = this;
    if (!this.lift(event)) return;
    if (state.name === 'pressed' && !isStrayPress()) this.click(state.from, event.timeStamp);
    if (state.name === 'dragging') state.drag?.(this.pointerOf(event)).drop();
  }

  private click(pointer: TablePointer, at: number): void {
    const { lastClick } = this;
    const isDouble =
      lastClick !== null &&
      at - lastClick.at < DOUBLE_CLICK.milliseconds &&
      distanceBetween(lastClick.pixel, pointer.pixel) < DOUBLE_CLICK.pixels;
    this.lastClick = isDouble ? null : { pixel: pointer.pixel, at };
    this.target.tool.click(pointer, isDouble);
  }

  private lose(event: PointerEvent): void {
    // Chromium lets go when the right button is released, though the left still holds the drag.
    if (event.buttons !== 0) return this.element.setPointerCapture(event.pointerId);
    const { name } = this.state;
    if (this.lift(event) && name === 'dragging') this.target.tool.cancel?.();
  }

  private lift(event: PointerEvent): boolean {
    const wasHeld = this.held.delete(event.pointerId);
    if (this.held.size === 0) this.enter({ name: 'idle' });
    return wasHeld;
  }

  private turnWheel(event: WheelEvent): void {
    event.preventDefault();
    const intent = this.readWheel(event);
    if (intent.kind === 'pan') this.target.panBy(intent.byPixels);
    else this.target.zoomBy(intent.factor, this.pointerOf(event).pixel);
  }
}
