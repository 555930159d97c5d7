import type { Box } from './viewport';

const CELL_PIXELS = 32;

export function overlapArea(first: Box, second: Box): number {
  const width = Math.min(first.x + first.width, second.x + second.width) - Math.max(first.x, second.x);
  const height = Math.min(first.y + first.height, second.y + second.height) - Math.max(first.y, second.y);
  return width > 0 && height > 0 ? width * height : 0;
}

/** The boxes in a view, filed by cell so that a label is tried only against its neighbours. */
export class BoxGrid {
  private readonly columns: number;
  private readonly rows: number;
  /** Each holds the parts of boxes that lie in it, so that no area is counted twice. */
  private readonly cells: Box[][];

  constructor(private readonly view: Box) {
    this.columns = Math.ceil(view.width / CELL_PIXELS);
    this.rows = Math.ceil(view.height / CELL_PIXELS);
    this.cells = new Array<Box[]>(this.columns * this.rows);
  }

  add(box: Box): void {
    const [left, top, right, bottom] = this.cellsUnder(box);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const [cellX, cellY] = [this.view.x + column * CELL_PIXELS, this.view.y + row * CELL_PIXELS];
        const [x, y] = [Math.max(box.x, cellX), Math.max(box.y, cellY)];
        const width = Math.min(box.x + box.width, cellX + CELL_PIXELS) - x;
        const height = Math.min(box.y + box.height, cellY + CELL_PIXELS) - y;
        (this.cells[row * this.columns + column] ??= []).push({ x, y, width, height });
      }
    }
  }

  /** How much of a box is covered or out of view. Counting stops once it reaches `enough`. */
  lostArea(box: Box, enough: number): number {
    let lost = box.width * box.height - overlapArea(box, this.view);
    const [left, top, right, bottom] = this.cellsUnder(box);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right && lost < enough; column++) {
        for (const other of this.cells[row * this.columns + column] ?? []) lost += overlapArea(box, other);
      }
    }
    return lost;
  }

  private cellsUnder({ x, y, width, height }: Box): [number, number, number, number] {
    const { view } = this;
    return [
      Math.max(0, Math.floor((x - view.x) / CELL_PIXELS)),
      Math.max(0, Math.floor((y - view.y) / CELL_PIXELS)),
      Math.min(this.columns - 1, Math.floor((x + width - view.x) / CELL_PIXELS)),
      Math.min(this.rows - 1, Math.floor((y + height - view.y) / CELL_PIXELS)),
    ];
  }
}
