/** A stream of random numbers. Its whole state is one 32-bit integer, so every browser draws the same. */
export interface Stream {
  state: number;
}

const GOLDEN_RATIO = 0x9e3779b9;
const RANGE = 2 ** 32;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** What each family of streams is for. The numbers are part of the rules. Features use `streamFor`. */
export const PURPOSE = { food: 1, daily: 2 } as const;

/** The `index`-th stream of a purpose. No stream depends on how much another has drawn. */
export function streamOf(seed: number, purpose: number, index: number): Stream {
  return { state: scramble(scramble(scramble(seed + GOLDEN_RATIO) + purpose) + index) };
}

/** An integer from 0 to `count - 1`, each exactly as likely. */
export function draw(stream: Stream, count: number): number {
  const fairRange = RANGE - (RANGE % count);
  for (;;) {
    stream.state = (stream.state + GOLDEN_RATIO) >>> 0;
    const value = scramble(stream.state);
    if (value < fairRange) return value % count;
  }
}
