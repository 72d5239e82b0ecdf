import { type Stream, streamOf } from '../random';
import type { Game } from '../state';

/** Stored games depend on these numbers. Any other purpose gets its number from its name. */
const NUMBERED: Partial<Record<string, number>> = {
  brick: 3,
  portal: 4,
  key: 5,
  poison: 6,
  fly: 7,
  foodKind: 8,
  item: 9,
};

/** The `index`-th random stream of a game for a purpose. The purpose's name is part of the rules. */
export function streamFor({ seed }: Game, purpose: string, index: number): Stream {
  const hash = [...purpose].reduce((sum, letter) => streamOf(sum, letter.charCodeAt(0), 0).state, 0);
  return streamOf(seed, NUMBERED[purpose] ?? hash, index);
}
