import { Layer } from 'konva/lib/Layer';
import { Shape } from 'konva/lib/Shape';
import { Stage } from 'konva/lib/Stage';
import type { Point } from '../../src-core/geometry/point';
import { onBackdropArrival } from '../services/backdrop-pictures';
import { livePicture, onLivePicture } from '../services/live-picture';
import { onPortraitArrival } from '../services/portrait-pictures';
import { THEME_CHANGED } from '../ui/theme.svelte';
import { chosenUnits } from '../ui/units.svelte';
import { type Viewport, fitted, keptInView } from './viewport';
import { type Box, boxHolds } from '../../src-core/geometry/box';
import { paintLabels, type RulerHandle } from './paint/labels';
import { paintPlay } from './paint/play';
import { type Pen, readTheme, readyCanvas } from './paint/pen';
import { clipClearOfScales, paintScales, SCALE_REMS } from './paint/scales';
import { paintScenery } from './paint/scenery';
import { leastTokenInches, withDrawnTokens } from './token-size';
import type { Drawing } from './drawing';

const TOOLBAR_REMS = 3.3;
const MARGIN_REMS = 0.3;

/** An editor's handles and previews, painted between the tokens and the labels. */
export type Overlay = (pen: Pen) => void;

/** The canvases and their viewport. Scenery has a layer to itself, which play never repaints. */
export class TableStage {
  viewport: Viewport = { pixelsPerInch: 1, origin: { x: 0, y: 0 } };
  /** For a screen that real miniatures stand on, where no token may be enlarged. */
  isRealSize = false;
  private readonly stage: Stage;
  private readonly scenery = new Layer({ listening: false });
  private readonly play = new Layer({ listening: false });
  private theme = readTheme();
  private units = chosenUnits();
  private staysFitted = true;
  private overlay?: Overlay;
  private rulerHandles: RulerHandle[] = [];

  constructor(
    private readonly element: HTMLDivElement,
    private drawing: Drawing,
    signal: AbortSignal,
  ) {
    this.stage = new Stage({ container: element, width: 1, height: 1, listening: false });
    this.stage.add(this.scenery, this.play);
    // Konva redraws at once for each change of width or height, so the layers are sized while they are empty.
    this.refresh();
    this.paintWith(this.scenery, (pen) => {
      // A camera that looks down on this very screen would chase its own picture.
      paintScenery(pen, this.drawing.table, this.isRealSize ? null : livePicture());
      paintScales(pen, this.drawing.table);
    });
    this.paintWith(this.play, (pen) => {
      pen.canvas.save();
      clipClearOfScales(pen);
      const drawn = withDrawnTokens(this.drawing, this.leastTokenInches);
      paintPlay(pen, drawn);
      this.overlay?.(pen);
      this.rulerHandles = paintLabels(pen, drawn);
      pen.canvas.restore();
    });
    // The bench times a launch up to this mark, made once the frame is painted.
    this.play.on('draw.first', () => {
      this.play.off('draw.first');
      setTimeout(() => performance.mark('table-drawn'));
    });
    this.watchDisplay(signal);
    onBackdropArrival(() => this.scenery.batchDraw(), signal);
    onLivePicture(() => this.scenery.batchDraw(), signal);
    onPortraitArrival(() => this.play.batchDraw(), signal);
    signal.addEventListener('abort', () => this.stage.destroy());
  }

  /** The part of the view that the scales and the toolbar leave clear. */
  get room(): Box {
    const { remPixels } = this.theme;
    const inset = SCALE_REMS * remPixels;
    const width = Math.max(1, this.stage.width() - inset - TOOLBAR_REMS * remPixels);
    return {
      x: inset,
      y: inset,
      width,
      height: Math.max(1, this.stage.height() - inset - MARGIN_REMS * remPixels),
    };
  }

  get leastTokenInches(): number {
    return this.isRealSize ? 0 : leastTokenInches(this.theme.remPixels, this.viewport.pixelsPerInch);
  }

  show(drawing: Drawing, overlay?: Overlay): void {
    const sceneryChanged = drawing.table !== this.drawing.table || chosenUnits() !== this.units;
    this.units = chosenUnits();
    this.drawing = drawing;
    this.overlay = overlay;
    if (sceneryChanged) this.aimViewport(this.viewport);
    this.play.batchDraw();
  }

  fit(): void {
    this.staysFitted = true;
    this.aimViewport(this.viewport);
  }

  moveViewport(viewport: Viewport): void {
    this.staysFitted = false;
    const { pixelsPerInch, origin } = keptInView(viewport, this.drawing.table, this.room);
    const was = this.viewport;
    if (pixelsPerInch !== was.pixelsPerInch || origin.x !== was.origin.x || origin.y !== was.origin.y)
      this.aimViewport(viewport);
  }

  /** For a step that also resized the element. The observer hears only after a frame is drawn, which is then drawn again. */
  resizeNow(): void {
    if (this.isWrongSize) this.refresh();
  }

  rulerAt(pixel: Point): string | undefined {
    return this.rulerHandles.find(({ box }) => boxHolds(box, pixel))?.rulerId;
  }

  private get isWrongSize(): boolean {
    return (
      this.element.clientWidth !== this.stage.width() || this.element.clientHeight !== this.stage.height()
    );
  }

  private aimViewport(wanted: Viewport): void {
    const { table } = this.drawing;
    this.viewport = this.staysFitted ? fitted(table, this.room) : keptInView(wanted, table, this.room);
    const { pixelsPerInch, origin } = this.viewport;
    Object.assign(this.element.dataset, { pixelsPerInch, originX: origin.x, originY: origin.y });
    for (const canvas of [this.scenery.getCanvas(), this.play.getCanvas()]) {
      if (canvas.getPixelRatio() !== devicePixelRatio) canvas.setPixelRatio(devicePixelRatio);
    }
    this.stage.batchDraw();
  }

  private paintWith(layer: Layer, paint: (pen: Pen) => void): void {
    const shape = new Shape({
      sceneFunc: ({ _context: canvas }) => {
        const { viewport, theme, room } = this;
        readyCanvas(canvas);
        paint({ canvas, viewport, theme, room, size: this.stage.size() });
      },
    });
    layer.add(shape);
  }

  private refresh(): void {
    this.theme = readTheme();
    this.stage.size({
      width: Math.max(1, this.element.clientWidth),
      height: Math.max(1, this.element.clientHeight),
    });
    this.aimViewport(this.viewport);
  }

  private watchDisplay(signal: AbortSignal): void {
    const refresh = (): void => {
      if (!signal.aborted) this.refresh();
    };
    const resizes = new ResizeObserver(() => {
      if (this.isWrongSize) refresh();
    });
    resizes.observe(this.element);
    signal.addEventListener('abort', () => resizes.disconnect());

    // Sleep and minimising can blank a canvas, and a restored context has lost its scale.
    const rebuild = (): void => {
      for (const layer of [this.scenery, this.play])
        layer.getCanvas().setSize(this.stage.width(), this.stage.height());
      refresh();
    };
    this.element.addEventListener('contextrestored', rebuild, { signal, capture: true });
    document.addEventListener('visibilitychange', rebuild, { signal });
    window.addEventListener(THEME_CHANGED, refresh, { signal });
    window.addEventListener('focus', refresh, { signal });
    document.fonts.addEventListener('loadingdone', refresh, { signal });

    const watchRatio = (): void => {
      const changed = (): void => {
        refresh();
        watchRatio();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
        signal,
        once: true,
      });
    };
    watchRatio();
  }
}
