import type { Point } from '../../../src-core/geometry/point';
import { type Door, doorAt } from '../../../src-core/games/skedaddle/by-hand/doors';
import { captureKeys } from '../../services/capture-keys';
import { panned, toTable, zoomedAbout } from '../../table/viewport';
import { centreOf } from '../../table/box';
import { Gestures, type GestureTarget } from '../../table/gestures';
import { liveReading } from './live-reading';
import { onlookers } from './onlookers';
import { type Live, nothingLive, type Scene } from './scene';
import type { EditorHost } from './table-editor';
import { TableStage } from '../../table/table-stage';
import type { TableViewProps } from './table-view';
import { type Token, tokenAt, tokensOf } from './tokens';
import { RulerTool } from './ruler-tool';
import { SelectTool } from './select-tool';
import type { TablePointer, Tool, ToolHost, ToolName } from '../../table/tool';

const REACH_PIXELS = { snug: 2, mouse: 8, touch: 16 };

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
    this.stage = new TableStage(element, this.scene, signal);
    new Gestures(element, this, signal);
    // Captured, so that an Esc which cancels a drag does not also cancel the action around it.
    const unbind = captureKeys(
      (event) => (event.key === 'Escape' && this.tool.cancel()) || (this.tool.key?.(event) ?? false),
    );
    signal.addEventListener('abort', unbind);
  }

  get pixelsPerInch(): number {
    return this.stage.viewport.pixelsPerInch;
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
    if (before.live.drag && battle !== before.battle) this.tool.cancel();
    this.showLive({ door: null, aim: to ? { to, reading: props.readAim(to) } : null });
  }

  takeTool(name: ToolName): void {
    this.tool.cancel();
    this.tool = this.props.editor?.attach(this) ?? TOOLS[name](this);
    this.showLive({ hoverId: null });
  }

  pinRuler(): void {
    const { ruler } = this.scene.live;
    if (!ruler) return;
    this.tool.cancel();
    this.props.onpinruler(ruler.from, ruler.to, ruler.corners);
  }

  showLive(change: Partial<Live>): void {
    this.scene = { ...this.scene, live: { ...this.scene.live, ...change } };
    this.stage.show(this.props.editor?.dress(this.scene) ?? this.scene);
    for (const look of onlookers) look(this.scene);
    this.element.style.cursor = this.tool.cursor();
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

  spotAt(pixel: Point): Point {
    return toTable(this.stage.viewport, pixel);
  }

  tokenUnder(pointer: TablePointer, { snug = false, exceptId = '' } = {}): Token | undefined {
    const reachPixels = REACH_PIXELS[snug ? 'snug' : pointer.touch ? 'touch' : 'mouse'];
    const tokens = this.scene.tokens.filter((token) => token.id !== exceptId);
    return tokenAt(tokens, pointer.spot, reachPixels / this.stage.viewport.pixelsPerInch);
  }

  doorUnder({ spot, touch }: TablePointer): Door | undefined {
    return doorAt(
      this.props.battle.table,
      spot,
      REACH_PIXELS[touch ? 'touch' : 'mouse'] / this.pixelsPerInch,
    );
  }

  rulerUnder(pointer: TablePointer): string | undefined {
    return this.stage.rulerAt(pointer.pixel);
  }

  inspect(pointer: TablePointer): boolean {
    // Two quick clicks of a ruler or an aim are not a request to inspect.
    if (this.tool instanceof RulerTool || this.props.marks.aiming || this.props.editor) return false;
    const token = this.tokenUnder(pointer);
    if (token) this.props.oninspect(token.id);
    return token !== undefined;
  }

  leave(): void {
    this.props.editor?.leave();
    if (this.scene.live.hoverId !== null || this.scene.live.door)
      this.showLive({ hoverId: null, door: null });
  }
}
