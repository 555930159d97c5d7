import type { Point } from '../../../src-core/geometry/point';
import type { SpotReading } from '../../../src-core/games/skedaddle/actions/dragging';

/** Where the pointer or the arrow keys last aimed while a spot is chosen, and the rules' word on it. */
export class Aim {
  spot = $state.raw<Point | null>(null);
  reading = $state.raw<SpotReading | null>(null);

  moveTo(spot: Point, reading: SpotReading): void {
    this.spot = spot;
    this.reading = reading;
  }
}
