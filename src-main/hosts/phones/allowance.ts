export interface Rate {
  /** What may be spent at once. */
  burst: number;
  perSecond: number;
}

/** A token bucket. */
export class Allowance {
  private left: number;
  private countedAt = performance.now();

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  spend(amount = 1): boolean {
    const now = performance.now();
    const earned = ((now - this.countedAt) / 1000) * this.rate.perSecond;
    this.left = Math.min(this.rate.burst, this.left + earned);
    this.countedAt = now;
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }
}
