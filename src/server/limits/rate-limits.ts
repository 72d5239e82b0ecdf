/** Lets `most` things happen at once, and as many again in each period. */
export class Allowance {
  readonly #most: number;
  readonly #periodMs: number;
  #left: number;
  #countedAt = 0;

  constructor(most: number, periodMs: number) {
    this.#most = most;
    this.#periodMs = periodMs;
    this.#left = most;
  }

  take(now: number): boolean {
    this.#left = Math.min(this.#most, this.#left + ((now - this.#countedAt) * this.#most) / this.#periodMs);
    this.#countedAt = now;
    if (this.#left < 1) return false;
    this.#left -= 1;
    return true;
  }

  isRested(now: number): boolean {
    return now - this.#countedAt >= this.#periodMs;
  }
}
