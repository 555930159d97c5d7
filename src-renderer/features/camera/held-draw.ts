/** Longer than a view takes to settle and be read, and short enough that a resting arm does not stop the game. */
const LONGEST_HOLD_MS = 2000;

/** A move that is seen after the next card is drawn is no longer that figure's Move, so the card waits for the camera. */
export class HeldDraw {
  private held: { draw: () => void; timer: ReturnType<typeof setTimeout> } | null = null;

  constructor(private readonly onchange: (isHeld: boolean) => void) {}

  /** Asking again draws at once, and only once. */
  ask(draw: () => void, mustWait: boolean): void {
    const holds = mustWait && !this.held;
    this.drop();
    if (!holds) return draw();
    this.held = { draw, timer: setTimeout(() => this.release(), LONGEST_HOLD_MS) };
    this.onchange(true);
  }

  release(): void {
    const draw = this.held?.draw;
    this.drop();
    draw?.();
  }

  drop(): void {
    clearTimeout(this.held?.timer);
    this.held = null;
    this.onchange(false);
  }
}
