/** The seats of dropped players, by session id, each until its time is up. */
export class HeldSeats {
  readonly #holds = new Map<string, { timer: NodeJS.Timeout; onRelease(): void }>();

  get isEmpty(): boolean {
    return this.#holds.size === 0;
  }

  /** `onRelease` is called however the hold ends, and `onExpiry` after it if the time was up. */
  hold(id: string, ms: number, onRelease: () => void, onExpiry: () => void): void {
    this.release(id);
    const timer = setTimeout(() => {
      this.release(id);
      onExpiry();
    }, ms);
    this.#holds.set(id, { timer, onRelease });
  }

  release(id: string): void {
    const hold = this.#holds.get(id);
    this.#holds.delete(id);
    clearTimeout(hold?.timer);
    hold?.onRelease();
  }

  releaseAll(): void {
    for (const id of this.#holds.keys()) this.release(id);
  }
}
