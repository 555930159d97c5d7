import type { Point } from '../../../src-core/geometry/point';
import { type Door, doorAt } from '../../../src-core/games/skedaddle/by-hand/doors';
import { captureKeys } from '../../services/capture-keys';
import { panned, type Viewport, zoomedAbout } from '../../table/viewport';
import { centreOf } from '../../../src-core/geometry/box';
import { Gestures, type GestureTarget } from '../../table/gestures';
import { drawnTokens } from '../../table/token-size';
import { Follower } from './follower';
import { GroupTool } from './group-tool';
import { liveReading } from './live-reading';
import { onlookers } from './onlookers';
import { drawingOf } from './scene-drawing';
import { type Live, nothingLive, type Scene } from './scene';
import { TableStage } from '../../table/table-stage';
import type { EditorHost, TableViewProps } from './table-view';
import { tokenAt, tokensOf } from './tokens';
import type { Token } from '../../table/drawing';
import { RulerTool } from './ruler-tool';
import type { TablePointer, Tool } from '../../table/tool';
import type { ToolHost, ToolName } from './tool-host';

const SNUG_PIXELS = 2;

const TOOLS: Record<ToolName, (host: ToolHost) => Tool> = {
  select: (host) => new GroupTool(host, false),
  place: (host) => new GroupTool(host, true),
  ruler: (host) => new RulerTool(host),
};

/** How the table tells its surroundings what is being measured. */
export type ReadingListener = (text: string, hasRuler: boolean, groupSize: number) => void;

/** Joins the battle, the pointer and the tool in hand to the stage. */
export class TableController implements ToolHost, EditorHost, GestureTarget {
  scene: Scene;
  tool = TOOLS.select(this);
  private readonly stage: TableStage;
  private readonly gestures: Gestures;
  private readonly follower = new Follower();
  private follows = false;
  private drawn?: { from: readonly Token[]; leastInches: number; tokens: readonly Token[] };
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
    this.gestures = new Gestures(element, this, signal);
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
    const { drag, group } = before.live;
    // An aim needs the next click, and a group cannot hold a piece that has left the table.
    const losesGroup =
      group &&
      (marks.aiming || props.readOnly || !group.ids.every((id) => tokens.some((token) => token.id === id)));
    if (losesGroup || (drag && battle !== before.battle)) this.tool.cancel?.();
    this.showLive({ door: null, aim: to ? { to, reading: props.readAim(to) } : null });
    this.followAction();
  }

  /** Switching it off shows the whole table again. */
  setFollowing(follows: boolean): void {
    if (this.follows && !follows) this.stage.fit();
    this.follows = follows;
    this.follower.restart();
    this.followAction();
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
    const { ruler, group } = this.scene.live;
    this.onreading(liveReading(this.scene), (ruler?.inches ?? 0) > 0, group?.ids.length ?? 0);
  }

  fit(): void {
    this.follower.giveWay(this.scene.battle);
    this.stage.fit();
  }

  panBy(pixels: Point): void {
    this.follower.giveWay(this.scene.battle);
    this.stage.moveViewport(panned(this.stage.viewport, pixels));
  }

  zoomBy(factor: number, pixel = centreOf(this.stage.room)): void {
    this.follower.giveWay(this.scene.battle);
    this.stage.moveViewport(zoomedAbout(this.stage.viewport, pixel, factor));
  }

  tokenUnder(pointer: TablePointer, { snug = false, exceptId = '' } = {}): Token | undefined {
    const reachInches = snug ? SNUG_PIXELS * pointer.inchesPerPixel : pointer.reachInches;
    const { tokens } = this.scene;
    const drawn = this.tokensAsDrawn.filter(({ id }) => id !== exceptId);
    // What is drawn is what is hit, but the tools measure from the true base.
    const hitId = tokenAt(drawn, pointer.spot, reachInches)?.id;
    return tokens.find(({ id }) => id === hitId);
  }

  doorUnder({ spot, reachInches }: TablePointer): Door | undefined {
    return doorAt(this.props.battle.table, spot, reachInches);
  }

  rulerUnder(pointer: TablePointer): string | undefined {
    return this.stage.rulerAt(pointer.pixel);
  }

  /** Kept, because every move of the pointer asks. */
  private get tokensAsDrawn(): readonly Token[] {
    const [{ tokens }, leastInches] = [this.scene, this.stage.leastTokenInches];
    if (this.drawn?.from !== tokens || this.drawn.leastInches !== leastInches)
      this.drawn = { from: tokens, leastInches, tokens: drawnTokens(tokens, leastInches) };
    return this.drawn.tokens;
  }

  private followAction(): void {
    if (!this.follows || this.gestures.isHeld) return;
    const view = this.follower.nextView(this.scene, this.stage.viewport, this.stage.room);
    if (view) this.stage.moveViewport(view);
  }
}
