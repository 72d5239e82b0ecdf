import { cellsOf } from '../engine/body';
import type { Game, Snake } from '../engine/state';
import { checksum } from '../replay/checksum';

/** A checksum by which a client's game is compared with the server's. `snakes` are in the server's order. */
export function digestOf({ tick, food, walls }: Game, snakes: readonly Snake[]): string {
  const bodies = snakes.map(({ body, score, crash }) => [cellsOf(body), score, crash?.cause]);
  return checksum(JSON.stringify([tick, bodies, food.map(({ cell }) => cell), walls.join('')]));
}
