import {
  type BattleRecord,
  battleAt,
  positionsOf,
  startsActivation,
  startsTurn,
} from '../../../src-core/print/report/record';
import { trailsOf } from '../../../src-core/print/report/trails';
import type { Trail } from '../../../src-core/table/trail-shapes';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';

export type Stride = 'step' | 'activation' | 'turn' | 'battle';

const STEP_MILLISECONDS = 700;
/** A step that tells more stays longer, to be read. */
const EVENT_MILLISECONDS = 350;

const SPEEDS = [1, 2, 4];

/** A place in a battle's record. It has no way to save, so it cannot change the battle. */
export class Playback {
  /** How many steps are done. */
  position = $state(0);
  isPlaying = $state(false);
  speed = $state(1);
  showsWholeTurn = $state(false);
  readonly length: number;
  readonly stops: Record<Stride, number[]>;

  constructor(readonly record: BattleRecord) {
    this.length = record.steps.length;
    this.stops = {
      step: positionsOf(record, () => true),
      activation: positionsOf(record, startsActivation),
      turn: positionsOf(record, startsTurn),
      battle: [],
    };
  }

  get battle(): Battle {
    return battleAt(this.record, this.position);
  }

  get trails(): Trail[] {
    const starts = this.stops[this.showsWholeTurn ? 'turn' : 'activation'];
    const start = starts.findLast((stop) => stop <= this.position) ?? 1;
    return trailsOf(this.record.steps.slice(start - 1, this.position));
  }

  goTo(position: number): void {
    this.isPlaying = false;
    this.position = position;
  }

  forward(stride: Stride): void {
    this.goTo(this.stops[stride].find((stop) => stop > this.position) ?? this.length);
  }

  back(stride: Stride): void {
    this.goTo(this.stops[stride].findLast((stop) => stop < this.position) ?? 0);
  }

  playOrPause(): void {
    if (this.position === this.length) this.position = 0;
    this.isPlaying = !this.isPlaying && this.length > 0;
  }

  changeSpeed(): void {
    this.speed = SPEEDS.find((speed) => speed > this.speed) ?? 1;
  }

  /** For an effect: sets the next step's timer while playing, and returns what cancels it. */
  scheduleNextStep(): (() => void) | undefined {
    if (!this.isPlaying) return undefined;
    const eventCount = this.record.steps[this.position - 1]?.entry.events.length ?? 0;
    const timer = setTimeout(
      () => (this.isPlaying = ++this.position < this.length),
      (STEP_MILLISECONDS + eventCount * EVENT_MILLISECONDS) / this.speed,
    );
    return () => clearTimeout(timer);
  }
}
