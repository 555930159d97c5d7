import type { Point } from '../../../../src-core/geometry/point';
import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
import type { Scene } from '../../../features/battle-table/scene';
import type { EditorHost, TableEditor } from '../../../features/battle-table/table-view';
import { NO_MARKS } from '../../../features/battle-table/marks';
import { nudged } from './nudge';
import { paintOverlay } from './overlay';
import type { Mode, TerrainEditor } from './terrain-editor.svelte';
import { ArrangeTool } from './tools/arrange-tool';
import type { DragStage, Preview } from './tools/preview';
import { OpeningTool } from './tools/opening-tool';
import { PlaceTool } from './tools/place-tool';
import { TraceTool } from './tools/trace-tool';
import type { Dragging, TablePointer, Tool } from '../../../table/tool';

const PAN_STEP_PIXELS = 60;

function toolFor(editor: TerrainEditor, mode: Mode): Tool<Preview> {
  switch (mode.tool) {
    case 'select':
      return new ArrangeTool(editor);
    case 'place':
      return new PlaceTool(editor, mode.kind);
    case 'trace':
      return new TraceTool(editor, mode.kind);
    case 'opening':
      return new OpeningTool(editor, mode.kind);
  }
}

/** Joins the editor to the table's pointer and canvas. What changes at pointer rate stays here, out of Svelte. */
export class EditorSurface implements TableEditor {
  private host: EditorHost | null = null;
  private inHand: { mode: Mode; tool: Tool<Preview> } | null = null;
  private pointer: TablePointer | null = null;
  private dragging: Dragging<Preview> | null = null;
  /** A drag or a held arrow key, which becomes one step when it is let go. */
  private pending: DragStage | null = null;
  private preview: Preview = {};
  private lastClicked: Tool<Preview> | null = null;
  private undressed: { battle: Battle; liftedIds: string; shown: Battle } | null = null;

  constructor(private readonly editor: TerrainEditor) {}

  attach(host: EditorHost): void {
    this.host = host;
  }

  dress(scene: Scene): Scene {
    const { editor, preview, pointer } = this;
    return {
      ...scene,
      battle: this.withoutLifted(scene.battle),
      marks: NO_MARKS,
      allRings: false,
      tokens: editor.showingFigures ? scene.tokens : [],
      overlay: (pen) => paintOverlay(pen, editor, preview, pointer?.pixel),
    };
  }

  refresh(): void {
    this.preview = this.pending ?? (this.pointer ? this.tool.hover(this.pointer) : {});
    this.host?.redraw();
  }

  leave(): void {
    if (!this.dragging) this.pointer = null;
    this.refresh();
  }

  hover(pointer: TablePointer): void {
    this.pointer = pointer;
    this.refresh();
  }

  click(pointer: TablePointer, isDouble: boolean): void {
    const { tool, lastClicked } = this;
    this.lastClicked = tool;
    this.pointer = pointer;
    tool.click(pointer, isDouble && tool === lastClicked);
    if (pointer.touch) this.pointer = null;
    this.refresh();
  }

  beginDrag(from: TablePointer): Dragging {
    this.pointer = from;
    this.dragging = this.tool.beginDrag(from);
    return (pointer) => {
      this.pending = this.dragging?.(pointer) ?? null;
      this.hover(pointer);
      return { drop: () => this.drop(pointer) };
    };
  }

  /** With nothing to move, the arrows pan. */
  nudge(direction: Point, inches: number): void {
    const { editor } = this;
    if (this.dragging) return;
    if (editor.unlocked.length === 0) {
      return this.host?.panBy({ x: -direction.x * PAN_STEP_PIXELS, y: -direction.y * PAN_STEP_PIXELS });
    }
    const by = { x: direction.x * inches, y: direction.y * inches };
    const draft = nudged(editor, this.pending?.pieces ?? editor.unlocked, by);
    this.pending = { pieces: draft.pieces, drop: () => editor.commit(draft) };
    this.refresh();
  }

  letGo(): void {
    if (this.dragging) return;
    const { pending } = this;
    this.pending = null;
    pending?.drop();
    this.refresh();
  }

  /** Gives up a drag or a nudge. Says whether there was one. */
  interrupt(): boolean {
    const wasBusy = this.dragging !== null || this.pending !== null;
    this.dragging = this.pending = null;
    this.refresh();
    return wasBusy;
  }

  cancel(): boolean {
    return this.interrupt() || this.editor.backOut();
  }

  cursor(): string {
    return this.preview.cursor ?? 'default';
  }

  private get tool(): Tool<Preview> {
    const { mode } = this.editor;
    if (this.inHand?.mode !== mode) this.inHand = { mode, tool: toolFor(this.editor, mode) };
    return this.inHand.tool;
  }

  private drop({ touch }: TablePointer): void {
    this.dragging = null;
    if (touch) this.pointer = null;
    this.letGo();
  }

  /** Pieces in motion are lifted off the scenery into the overlay, so a drag repaints the scenery only twice. */
  private withoutLifted(battle: Battle): Battle {
    const lifted = new Set(this.pending?.pieces?.map(({ id }) => id));
    if (lifted.size === 0) return battle;
    const liftedIds = [...lifted].join();
    if (this.undressed?.battle !== battle || this.undressed.liftedIds !== liftedIds) {
      const terrain = battle.table.terrain.filter(({ id }) => !lifted.has(id));
      this.undressed = { battle, liftedIds, shown: { ...battle, table: { ...battle.table, terrain } } };
    }
    return this.undressed.shown;
  }
}
