import type { KnownTable, Movement, Sighting } from '../../../src-core/camera/sighting';
import { distanceBetween, type Point } from '../../../src-core/geometry/point';

/** A click may be on a miniature's hat, which leans well away from its base. */
const CLICK_REACH_INCHES = 1.6;

/** What the camera has seen while following is off, until a token is put there or moved by hand. */
export class HeldMoves {
  private readonly spots = new Map<string, Point>();
  private table: KnownTable = { pieces: [] };

  know(table: KnownTable): void {
    for (const id of this.spots.keys()) {
      const [before, now] = [this.table, table].map(({ pieces }) => pieces.find((piece) => piece.id === id));
      if (!before || !now || distanceBetween(before.position, now.position) > 0) this.spots.delete(id);
    }
    this.table = table;
  }

  add({ moved, gone, doubts }: Sighting): void {
    const doubted = doubts.flatMap(({ guesses }) => guesses.map(({ id }) => id));
    for (const id of [...gone, ...doubted]) this.spots.delete(id);
    for (const { id, to } of moved) this.spots.set(id, to);
  }

  /** The piece that was seen to stop by this spot. A rider and horse come together. */
  takeNear(spot: Point): Movement[] {
    const away = ({ to }: Movement): number => distanceBetween(to, spot);
    const least = Math.min(CLICK_REACH_INCHES, ...this.all.map(away));
    const taken = this.all.filter((movement) => away(movement) === least);
    for (const { id } of taken) this.spots.delete(id);
    return taken;
  }

  takeAll(): Movement[] {
    const { all } = this;
    this.spots.clear();
    return all;
  }

  private get all(): Movement[] {
    return [...this.spots].map(([id, to]) => ({ id, to }));
  }
}
