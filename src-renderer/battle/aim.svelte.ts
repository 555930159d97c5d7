import type { Point } from '../../src-core/geometry/point';
import type { SpotReading } from '../../src-core/skedaddle/dragging';

type Remarks = Pick<SpotReading, 'notes' | 'warnings' | 'onRoof'>;

/** Where the table's cursor is while a spot is chosen. Svelte hears only when there is something new to say. */
export class Aim {
  spot: Point | null = null;
  remarks = $state.raw<Remarks>({});

  moveTo(spot: Point, { notes, warnings, onRoof }: SpotReading): void {
    const remarks = { notes, warnings, onRoof };
    this.spot = spot;
    if (JSON.stringify(remarks) !== JSON.stringify(this.remarks)) this.remarks = remarks;
  }
}
