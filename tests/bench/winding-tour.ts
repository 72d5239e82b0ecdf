import { cellOf } from '../../src/engine/body.ts';
import { draw } from '../../src/engine/random.ts';

/** A closed tour along the walls of a random maze. It has corners everywhere, which is the most to draw. */
export function windingTour(width: number, height: number, startRow: number) {
  const ways = Array.from(
    { length: width * height },
    (_, cell) =>
      [
        ['right', 'down'],
        ['up', 'left'],
      ][Math.floor(cell / width) % 2][cell % 2],
  );
  const groups = ways.map((_, cell) => cell);
  const groupOf = (cell) => (groups[cell] === cell ? cell : groupOf(groups[cell]));

  /** Opens the wall between the 2×2 block at `corner` and the one to its right or below. */
  function join(corner: number, isAcross: boolean) {
    const other = corner + (isAcross ? 2 : 2 * width);
    if (groupOf(corner) === groupOf(other)) return;
    groups[groupOf(corner)] = groupOf(other);
    if (isAcross) [ways[corner + 1], ways[other + width]] = ['right', 'left'];
    else [ways[corner + width + 1], ways[other]] = ['down', 'up'];
  }

  const stream = { state: 1 };
  for (let tries = 0; tries < width * height * 20; tries++) {
    const isAcross = draw(stream, 2) === 0;
    const x = 2 * draw(stream, width / 2 - (isAcross ? 1 : 0));
    const y = 2 * draw(stream, height / 2 - (isAcross ? 0 : 1));
    join(y * width + x, isAcross);
  }
  // A snake that starts against the tour first steps off its row.
  return {
    ways,
    choose: (game) => (game.tick === 0 && startRow % 2 ? 'up' : ways[cellOf(game.snakes[0].body, 0)]),
  };
}
