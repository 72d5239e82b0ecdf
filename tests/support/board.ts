import { cellsOf, createBody, pushHead } from '../../src/engine/body';
import { DIRECTIONS, opposite } from '../../src/engine/direction';
import { createGame } from '../../src/engine/game';
import { cellAt, neighbour } from '../../src/engine/grid';
import { step } from '../../src/engine/step';

const HEADS = '^>v<';

export function trim(text: string) {
  return text.trim().replace(/\n\s+/g, '\n');
}

/**
 * A game from its picture: `^ > v <` a head, `o` its body, `*` food, `#` a wall. A body is followed from
 * behind the head, straight on where it can. Snakes are numbered in reading order.
 */
export function board(text: string, rules = {}) {
  const rows = trim(text)
    .split('\n')
    .map((row) => row.split(' '));
  const marks = rows.flat();
  const cellsMarked = (signs: string) => [...marks.keys()].filter((cell) => signs.includes(marks[cell]));
  const [width, height] = [rows[0].length, rows.length];
  const starts = cellsMarked(HEADS).map((cell) => ({
    x: cell % width,
    y: Math.floor(cell / width),
    heading: DIRECTIONS[HEADS.indexOf(marks[cell])],
    length: 1,
  }));
  const game = createGame(
    { width, height, edges: 'kill', stepMs: 100, foods: 1, foodScore: 1, starts, ...rules },
    1,
  );
  game.food = cellsMarked('*').map((cell, number) => ({ cell, number: 100 + number }));
  game.things = [];
  for (const cell of cellsMarked('#')) game.walls[cell] = 1;

  game.snakes.forEach((snake, index) => {
    const segments = [];
    let [cell] = cellsOf(snake.body);
    let back = opposite(snake.heading);
    for (let goesOn = true; goesOn; ) {
      game.occupants[cell] = index + 1;
      const next = [back, ...DIRECTIONS].find((way) => {
        const there = neighbour(game.rules, cell, way);
        return marks[there] === 'o' && !game.occupants[there];
      });
      goesOn = next !== undefined && (segments.length > 0 || next === back);
      if (goesOn) back = next;
      segments.unshift([cell, opposite(back)]);
      cell = neighbour(game.rules, cell, back);
    }
    snake.body = createBody();
    for (const [place, entered] of segments) pushHead(snake.body, place, entered);
  });
  return game;
}

/** The picture of a game's walls and snakes, with `x` for a crashed head. Food is left out unless asked for. */
export function picture(game, { food = false } = {}) {
  const marks = Array.from(game.walls, (wall) => (wall ? '#' : '.'));
  for (const { cell } of food ? game.food : []) marks[cell] = '*';
  for (const { body, heading, crash } of game.snakes) {
    const [head, ...rest] = cellsOf(body);
    for (const cell of rest) marks[cell] = 'o';
    marks[head] = crash ? 'x' : HEADS[DIRECTIONS.indexOf(heading)];
  }
  const { width, height } = game.rules;
  return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join(' ')).join(
    '\n',
  );
}

/** Takes a step for each letter of `U R D L`, or `.` for straight on, and returns all that happened. */
export function steer(game, letters: string) {
  return [...letters].flatMap((letter) => step(game, [DIRECTIONS['URDL'.indexOf(letter)]]));
}

/** Adds what a picture has no mark for. Its link is the number of the picture's first food. */
export function put(game, kind: string, x: number, y: number, more = {}) {
  const thing = { kind, cell: cellAt(game.rules, x, y), link: 100, timer: 0, since: 0, ...more };
  game.things.push(thing);
  return thing;
}
