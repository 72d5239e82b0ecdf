import { type BitReader, createBitWriter } from './bits';

/** Each turn is the steps since the last one, as a Rice code, and one bit for its side. */
const SHIFT_BITS = 3;

function gapBefore(turns: number[], index: number): number {
  return Math.abs(turns[index] as number) - Math.abs(turns[index - 1] ?? 0) - 1;
}

/** The shift that gives the fewest bits. Even 0 never needs more than two bits a step. */
function bestShift(turns: number[]): number {
  const costs = Array.from({ length: 2 ** SHIFT_BITS }, (_, shift) =>
    turns.reduce((sum, _turn, index) => sum + (gapBefore(turns, index) >>> shift) + shift, 0),
  );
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
      bits.write(0, 1);
      bits.write(gap, shift);
      bits.write((turns[written] as number) > 0 ? 1 : 0, 1);
    }
    return bits.text();
  };
}

export function readTurns(bits: BitReader, count: number, steps: number): number[] {
  const shift = bits.read(SHIFT_BITS);
  const turns: number[] = [];
  for (let step = 0; turns.length < count; ) {
    while (bits.read(1) === 1) step += 1 << shift;
    step += bits.read(shift) + 1;
    if (step > steps) throw new RangeError('turn after the last step');
    turns.push(bits.read(1) === 1 ? step : -step);
  }
  return turns;
}
