import { countIn, grown, joined, type Mask, maskOf, partsOf } from './cell-mask';
import type { Framing } from './framing';
import { differing } from './motion';
import { LEAST_REACH_CELLS } from './reach';

/** Fewer cells than this is noise. */
const LEAST_MOVING_CELLS = 3;
/** All in frames. A shadow that has rested so long is a change of light. */
export const SHADE_REST = 5;
/** A hand that has rested so long is not about to move anything. */
export const HAND_REST = 15;
/** While hands are about, the table is examined no more often than this. */
const BUSY_GAP = 5;
/** A still table is examined this often, for what is too faint for a glance. */
const IDLE_GAP = 50;

/** Decides, from a glance at each frame, when a full comparison is worth its cost. */
export class Settling {
  /** For how many frames the table has been still. */
  rest = SHADE_REST;
  /** What is moving, with all the change that touches it. */
  busy: Mask;
  /** For how many frames each cell has been still, up to 255. */
  readonly ages: Uint8ClampedArray;
  private previous: Float32Array;
  private examined: Float32Array;
  private accepted: Float32Array;
  private sinceExamined = BUSY_GAP;
  private framesOfNews = 0;
  private hasStirred = false;
  private wasClear = true;

  constructor(
    private readonly framing: Framing,
    glance: Float32Array,
  ) {
    this.previous = this.examined = this.accepted = glance;
    this.busy = joined(framing.grid, []);
    this.ages = new Uint8ClampedArray(this.busy.length).fill(SHADE_REST);
  }

  /** Whether the table has been left alone since it was last seen whole. */
  get isSettled(): boolean {
    return this.wasClear && !this.hasStirred;
  }

  isDue(glance: Float32Array, rim: Mask, figures: Mask): boolean {
    const { framing } = this;
    const { grid, zone } = framing;
    const moving = differing(framing, glance, this.previous);
    this.previous = glance;
    this.sinceExamined++;
    const isMoving = countIn(moving, zone) >= LEAST_MOVING_CELLS;
    this.rest = isMoving ? 0 : this.rest + 1;
    this.hasStirred ||= isMoving;
    const near = grown(grid, moving, 2);
    for (let cell = 0; cell < near.length; cell++)
      this.ages[cell] = near[cell] && isMoving ? 0 : this.ages[cell]! + 1;
    this.busy = joined(grid, []);
    if ((this.rest === SHADE_REST || this.rest === HAND_REST) && !this.isSettled) return true;
    const fresh = differing(framing, glance, this.examined);
    if (!this.hasStirred && countIn(fresh, zone) < LEAST_MOVING_CELLS) return this.sinceExamined >= IDLE_GAP;

    const news = differing(framing, glance, this.accepted);
    const parts = partsOf(
      grid,
      grown(
        grid,
        maskOf(grid, (cell) => news[cell] || moving[cell]),
        1,
      ),
    );
    const onTable = parts.filter((part) => part.some((cell) => zone[cell] && (news[cell] || moving[cell])));
    const arms = onTable.filter(
      (part) => part.length > 2 * LEAST_REACH_CELLS && part.some((cell) => rim[cell]),
    );
    if (!isMoving) return arms.length === 0 || (this.rest >= 2 && this.sinceExamined >= BUSY_GAP);

    // One player's hand need not hold up another's move, which shows as a place left and a place taken.
    const busy = parts.filter((part) => arms.includes(part) || part.some((cell) => moving[cell]));
    const islands = onTable.filter((part) => !busy.includes(part));
    const isFresh = islands.some((part) => part.filter((cell) => fresh[cell] && news[cell]).length >= 2);
    this.busy = grown(grid, joined(grid, busy), 2);
    const isMostlyStill = countIn(this.busy, zone) < 0.4 * countIn(zone);
    const hasLeft = islands.some((part) => part.some((cell) => figures[cell] && news[cell]));
    this.framesOfNews =
      isMostlyStill && isFresh && hasLeft && islands.length >= 2 ? this.framesOfNews + 1 : 0;
    return this.framesOfNews >= 2 && this.sinceExamined >= BUSY_GAP;
  }

  /** The frame was examined, all but its `hidden` cells. `isClear` if no hand or shadow was over the table. */
  noteExamined(glance: Float32Array, hidden: Mask | null, isClear: boolean): void {
    const { accepted } = this;
    if (hidden)
      this.accepted = glance.map((value, at) => (hidden[Math.floor(at / 3)] ? accepted[at]! : value));
    this.previous = this.examined = glance;
    this.sinceExamined = this.framesOfNews = 0;
    this.hasStirred = this.rest === 0;
    this.wasClear = isClear;
  }
}
