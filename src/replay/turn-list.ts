import { type BitReader, createBitWriter } from './bits';

/** Each turn is the steps since the last one, as a Rice code, and one bit for its side. */
const SHIFT_BITS = 3;

function gapBefore(turns: number[], index: number): number {
  return Math.abs(turns[index] as number) - (index > 0 ? Math.abs(turns[index - 1] as number) : 0) - 1;
}

/** The shift that gives the fewest bits. Even 0 never needs more than two bits a step. */
function bestShift(turns: number[]): number {
  const costs = Array.from({ length: 2 ** SHIFT_BITS }, (_, shift) => shift * turns.length);
  for (let index = 0; index < turns.length; index++)
    for (
      let high = gapBefore(turns, index), shift = 0;
      high > 0 && shift < costs.length;
      high >>>= 1, shift++
    )
      costs[shift] = (costs[shift] as number) + high;
  return costs.indexOf(Math.min(...costs));
}

/** Returns a function that gives the text of `turns`, which may have grown since its last call. */
export function createTurnWriter(turns: number[]): () => string {
  const bits = createBitWriter();
  const shift = bestShift(turns);
  let written = 0;
  bits.write(shift, SHIFT_BITS);
  return () => {
    for (; written < turns.length; written++) {
      const gap = gapBefore(turns, written);
      for (let high = gap >>> shift; high > 0; high--) bits.write(1, 1);
      // The 0 that ends the high part, the low bits and the side.
      const low = gap & ((1 << shift) - 1);
      bits.write((low << 1) | Number((turns[written] as number) > 0), shift + 2);
    }
    return bits.text();
  };
}

export function readTurns(bits: BitReader, count: number, steps: number): number[] {
  const shift = bits.read(SHIFT_BITS);
  if (count > steps) throw new RangeError('more turns than steps');
  const turns = new Array<number>(count);
  for (let index = 0, step = 0; index < count; index++) {
    while (bits.read(1) === 1) step += 1 << shift;
    step += bits.read(shift) + 1;
    if (step > steps) throw new RangeError('turn after the last step');
    turns[index] = bits.read(1) === 1 ? step : -step;
  }
  return turns;
}
