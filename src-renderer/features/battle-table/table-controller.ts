import type { Point } from '../../../src-core/geometry/point';
import { type Door, doorAt } from '../../../src-core/games/skedaddle/by-hand/doors';
import { captureKeys } from '../../services/capture-keys';
import { panned, type Viewport, zoomedAbout } from '../../table/viewport';
import { centreOf } from '../../../src-core/geometry/box';
import { Gestures, type GestureTarget } from '../../table/gestures';
import { liveReading } from './live-reading';
import { onlookers } from './onlookers';
import { drawingOf } from './scene-drawing';
import { type Live, nothingLive, type Scene } from './scene';
import { TableStage } from '../../table/table-stage';
import type { EditorHost, TableViewProps } from './table-view';
import { tokenAt, tokensOf } from './tokens';
import type { Token } from '../../table/drawing';
import { RulerTool } from './ruler-tool';
import { SelectTool } from './select-tool';
import type { TablePointer, Tool } from '../../table/tool';
import type { ToolHost, ToolName } from './tool-host';

const SNUG_PIXELS = 2;

const TOOLS: Record<ToolName, (host: ToolHost) => Tool> = {
  select: (host) => new SelectTool(host, false),
  place: (host) => new SelectTool(host, true),
  ruler: (host) => new RulerTool(host),
};

/** How the table tells its surroundings what is being measured. */
export type ReadingListener = (text: string, hasRuler: boolean) => void;

/** Joins the battle, the pointer and the tool in hand to the stage. */
export class TableController implements ToolHost, EditorHost, GestureTarget {
  scene: Scene;
  tool = TOOLS.select(this);
  private readonly stage: TableStage;
  private readonly lifetime = new AbortController();

  constructor(
    private readonly element: HTMLDivElement,
    public props: TableViewProps,
    private readonly onreading: ReadingListener,
  ) {
    const { battle, marks } = props;
    const { signal } = this.lifetime;
    this.scene = { battle, marks, tokens: tokensOf(battle), allRings: false, live: nothingLive() };
    this.stage = new TableStage(element, drawingOf(this.scene), signal);
    new Gestures(element, this, signal);
    // Captured, so that an Esc which cancels a drag does not also cancel the action around it.
    const unbind = captureKeys(
      (event) =>
        (event.key === 'Escape' && this.tool.cancel?.() === true) || (this.tool.key?.(event) ?? false),
    );
    signal.addEventListener('abort', unbind);
  }

  get viewport(): Viewport {
    return this.stage.viewport;
  }

  redraw(): void {
    this.showLive({});
  }

  destroy(): void {
    this.lifetime.abort();
  }

  update(props: TableViewProps, switches: Pick<Scene, 'allRings' | 'showsSight'>): void {
    const { battle, marks } = props;
    const before = this.scene;
    const tokens = battle === before.battle ? before.tokens : tokensOf(battle);
    const [at, atBefore] = [marks.aiming?.at, before.marks.aiming?.at];
    // The keyboard's spot holds until the pointer moves, and the pointer's until the next key.
    const keyed = at?.x !== atBefore?.x || at?.y !== atBefore?.y;
    const to = marks.aiming && (keyed ? at : (before.live.aim?.to ?? at));
    this.props = props;
    this.scene = { ...before, battle, marks, tokens, ...switches };
    if (before.live.drag && battle !== before.battle) this.tool.cancel?.();
    this.showLive({ door: null, aim: to ? { to, reading: props.readAim(to) } : null });
  }

  takeTool(name: ToolName): void {
    this.tool.cancel?.();
    this.props.editor?.attach(this);
    this.tool = this.props.editor ?? TOOLS[name](this);
    this.showLive({ hoverId: null });
  }

  pinRuler(): void {
    const { ruler } = this.scene.live;
    if (!ruler) return;
    this.tool.cancel?.();
    this.props.onpinruler(ruler.from, ruler.to, ruler.corners);
  }

  showLive(change: Partial<Live>): void {
    this.scene = { ...this.scene, live: { ...this.scene.live, ...change } };
    const shown = this.props.editor?.dress(this.scene) ?? this.scene;
    this.stage.show(drawingOf(shown), shown.overlay);
    for (const look of onlookers) look(this.scene);
    this.element.style.cursor = this.tool.cursor?.() ?? 'default';
    this.onreading(liveReading(this.scene), (this.scene.live.ruler?.inches ?? 0) > 0);
  }

  fit(): void {
    this.stage.fit();
  }

  panBy(pixels: Point): void {
    this.stage.moveViewport(panned(this.stage.viewport, pixels));
  }

  zoomBy(factor: number, pixel = centreOf(this.stage.room)): void {
    this.stage.moveViewport(zoomedAbout(this.stage.viewport, pixel, factor));
  }

  tokenUnder(pointer: TablePointer, { snug = false, exceptId = '' } = {}): Token | undefined {
    const reachInches = snug ? SNUG_PIXELS * pointer.inchesPerPixel : pointer.reachInches;
    const tokens = this.scene.tokens.filter((token) => token.id !== exceptId);
    return tokenAt(tokens, pointer.spot, reachInches);
  }

  doorUnder({ spot, reachInches }: TablePointer): Door | undefined {
    return doorAt(this.props.battle.table, spot, reachInches);
  }

  rulerUnder(pointer: TablePointer): string | undefined {
    return this.stage.rulerAt(pointer.pixel);
  }
}
