import type { Point } from '../../../../src-core/geometry/point';
import type { Table } from '../../../../src-core/table/table';
import type { Opening, TerrainKind, TerrainPiece } from '../../../../src-core/table/terrain';
import { renumbered, titleOf, titleOfAll, titleOfOpening } from '../../../../src-core/table/terrain-naming';
import { changeOpening, removeOpening } from '../../../../src-core/table/terrain-openings';
import { movedTogether, removeCorner, turnedTogether } from '../../../../src-core/table/terrain-shaping';
import type { BattleSession } from '../../../features/battle/battle-controls.svelte';

export type Mode =
  | { tool: 'select' }
  | { tool: 'place'; kind: TerrainKind }
  | { tool: 'trace'; kind: 'building' | 'area' | 'wall-line' }
  | { tool: 'opening'; kind: Opening['kind'] };

/** A corner, door or window of the one selected piece. */
export interface Part {
  kind: 'corner' | 'opening';
  index: number;
}

/** Pieces as they would be after one undoable step. */
export interface Draft {
  label: string;
  pieces: TerrainPiece[];
}

const COPY_OFFSET_INCHES = 1;
export const SNAP_INCHES = 0.5;
const FINEST_INCHES = 0.01;

export function newPieceId(): string {
  return `piece-${crypto.randomUUID().slice(0, 8)}`;
}

/** What is selected and which tool is in hand, and the edits that buttons, keys and the pointer share. */
export class TerrainEditor {
  mode = $state.raw<Mode>({ tool: 'select' });
  /** The corners clicked so far in a tracing. */
  corners = $state.raw<readonly Point[]>([]);
  part = $state.raw<Part | null>(null);
  editingCorners = $state(false);
  /** How the next piece from the palette is turned. */
  placingDegrees = $state(0);
  snapping = $state(false);
  showingFigures = $state(false);
  private selectedIds = $state.raw<readonly string[]>([]);

  readonly selected: TerrainPiece[] = $derived.by(() => {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- never changed
    const ids = new Set(this.selectedIds);
    return this.table.terrain.filter(({ id }) => ids.has(id));
  });

  constructor(private readonly session: BattleSession) {}

  get table(): Table {
    return this.session.state.table;
  }

  /** The selected piece, where there is just one. */
  get only(): TerrainPiece | undefined {
    return this.selected.length === 1 ? this.selected[0] : undefined;
  }

  get unlocked(): TerrainPiece[] {
    return this.selected.filter(({ locked }) => !locked);
  }

  get stepInches(): number {
    return this.snapping ? SNAP_INCHES : FINEST_INCHES;
  }

  take(mode: Mode): void {
    this.mode = mode;
    this.corners = [];
    this.part = null;
  }

  select(pieces: readonly TerrainPiece[]): void {
    this.selectedIds = pieces.map(({ id }) => id);
    this.part = null;
    this.editingCorners = pieces.length === 1 && pieces[0]?.kind === 'wall-line';
  }

  toggle(piece: TerrainPiece): void {
    const others = this.selected.filter(({ id }) => id !== piece.id);
    this.select(others.length < this.selected.length ? others : [...others, piece]);
  }

  /** Steps back from whatever is begun. Says whether there was anything. */
  backOut(): boolean {
    if (this.corners.length > 0) this.corners = [];
    else if (this.mode.tool !== 'select') this.take({ tool: 'select' });
    else if (this.part) this.part = null;
    else if (this.selected.length > 0) this.select([]);
    else return false;
    return true;
  }

  /** A draft that changes nothing leaves no step to undo. */
  commit({ label, pieces }: Draft): void {
    const before = Object.fromEntries(this.table.terrain.map((piece) => [piece.id, piece]));
    const put = pieces.filter((piece) => JSON.stringify(piece) !== JSON.stringify(before[piece.id]));
    if (put.length > 0) this.session.run({ type: 'edit-table', label, put });
  }

  add(pieces: readonly TerrainPiece[], label?: string): void {
    const numbered = renumbered(pieces, this.table.terrain);
    this.commit({ label: label ?? `Add ${titleOfAll(numbered)}`, pieces: numbered });
    this.select(numbered);
  }

  /** `verb` is followed by the pieces' title: "Change the cover of". */
  change(verb: string, change: (piece: TerrainPiece) => TerrainPiece): void {
    this.commit({ label: `${verb} ${titleOfAll(this.selected)}`, pieces: this.selected.map(change) });
  }

  turn(degrees: number): void {
    const { unlocked } = this;
    if (this.mode.tool === 'place') this.placingDegrees += degrees;
    else this.commit({ label: `Turn ${titleOfAll(unlocked)}`, pieces: turnedTogether(unlocked, degrees) });
  }

  duplicate(): void {
    const { selected, table } = this;
    if (selected.length === 0) return;
    const copies = selected.map((piece) => ({ ...piece, id: newPieceId(), locked: false }));
    const offset = { x: COPY_OFFSET_INCHES, y: COPY_OFFSET_INCHES };
    this.add(movedTogether(copies, offset, table), `Duplicate ${titleOfAll(selected)}`);
  }

  switchLock(): void {
    const locked = this.unlocked.length > 0;
    this.part = null;
    this.change(locked ? 'Lock' : 'Unlock', (piece) => ({ ...piece, locked }));
  }

  editOpening(verb: string, index: number, changes: Partial<Opening>): void {
    const { only } = this;
    const opening = only?.openings[index];
    if (!only || !opening) return;
    this.commit({
      label: `${verb} ${titleOfOpening(only, opening)}`,
      pieces: [changeOpening(only, index, changes)],
    });
  }

  switchOpening(index: number): void {
    const open = !this.only?.openings[index]?.open;
    this.editOpening(open ? 'Open' : 'Shut', index, { open });
  }

  removePart({ kind, index }: Part): void {
    const { only } = this;
    this.part = null;
    if (!only) return;
    const name = kind === 'corner' ? kind : only.openings[index]?.kind;
    const piece = kind === 'corner' ? removeCorner(only, index) : removeOpening(only, index);
    this.commit({ label: `Remove a ${name} from ${titleOf(only)}`, pieces: [piece] });
  }

  removeSelected(): void {
    const { unlocked } = this;
    if (unlocked.length === 0) return;
    const removeIds = unlocked.map(({ id }) => id);
    this.session.run({ type: 'edit-table', label: `Delete ${titleOfAll(unlocked)}`, removeIds });
  }
}
