import type { Opening, TerrainPiece } from '../../../../../src-core/table/terrain';
import { titleOf } from '../../../../../src-core/table/terrain-naming';
import { addOpening, spanOf, stretchOpening } from '../../../../../src-core/table/terrain-openings';
import { wallAt } from '../../../../../src-core/table/terrain-picking';
import { showDistance } from '../../../../ui/units.svelte';
import type { TerrainEditor } from '../terrain-editor.svelte';
import type { Dragging, TablePointer, Tool } from '../../../../table/tool';
import type { Preview } from './preview';
import { hasSlipped } from './dragging-out';

/** Only walls can be hit with this tool, so it can afford a longer reach. */
const REACHES = 2;

function showNewest(piece: TerrainPiece): Preview {
  const opening = piece.openings.at(-1);
  if (!opening) return {};
  return { opening: spanOf(piece, opening), reading: showDistance(opening.widthInches), cursor: 'crosshair' };
}

/** A click on a wall makes a door or window of the usual width, and a drag along it one of any width. */
export class OpeningTool implements Tool<Preview> {
  constructor(
    private readonly editor: TerrainEditor,
    private readonly kind: Opening['kind'],
  ) {}

  hover(pointer: TablePointer): Preview {
    const piece = this.piercedAt(pointer);
    return piece ? showNewest(piece) : { cursor: 'not-allowed' };
  }

  click(pointer: TablePointer, isDouble: boolean): void {
    const piece = this.piercedAt(pointer);
    if (piece && !isDouble) this.commit(piece);
  }

  beginDrag(from: TablePointer): Dragging<Preview> | null {
    const usual = this.piercedAt(from);
    if (!usual) return null;
    return (pointer) => {
      const slipped = hasSlipped(from, pointer);
      const piece = slipped
        ? usual
        : stretchOpening(usual, usual.openings.length - 1, [from.spot, pointer.spot]);
      return { ...showNewest(piece), drop: () => this.commit(piece) };
    };
  }

  private piercedAt({ spot, reachInches }: TablePointer): TerrainPiece | undefined {
    const wall = wallAt(this.editor.table.terrain, spot, reachInches * REACHES);
    return wall && addOpening(wall.piece, this.kind, wall);
  }

  private commit(piece: TerrainPiece): void {
    const { editor, kind } = this;
    editor.commit({ label: `Add a ${kind} to ${titleOf(piece)}`, pieces: [piece] });
    editor.select([piece]);
    editor.part = { kind: 'opening', index: piece.openings.length - 1 };
  }
}
