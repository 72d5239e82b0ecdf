import { cellOf, pushHead } from '../../engine/body';
import type { Direction } from '../../engine/direction';
import { createGame } from '../../engine/game';
import { cellAt, neighbour } from '../../engine/grid';
import type { Rules } from '../../engine/rules';
import { playerOf } from '../../engine/state';
import type { ModeId } from '../../modes/modes';
import type { Scene } from '../../render/board';
import type { FoodShape } from '../../render/style';

type Place = [x: number, y: number];

/** A staged moment that shows what a mode is about. */
export interface Portrait {
  size: Place;
  tail: Place;
  /** From the tail to the head, a letter a cell: up, right, down, left. */
  path: string;
  food: Place[];
  edges?: Rules['edges'];
  shape?: FoodShape;
  /** Seen through the camera instead of whole. */
  follows?: true;
}

export const PORTRAITS: Readonly<Record<ModeId, Portrait>> = {
  classic: { size: [8, 5], tail: [1, 1], path: 'rddrr', food: [[6, 3]] },
  daily: {
    size: [8, 5],
    tail: [4, 3],
    path: 'lluurrrd',
    food: [
      [5, 4],
      [7, 0],
      [0, 4],
    ],
  },
  zen: { size: [11, 7], tail: [1, 1], path: 'rrrrrrrrddddlllllllluurrrrr', food: [] },
  stages: {
    size: [8, 5],
    tail: [0, 3],
    path: 'rr',
    food: [
      [4, 3],
      [5, 2],
      [6, 1],
    ],
    edges: 'wrap',
  },
  rush: { size: [11, 7], tail: [0, 5], path: 'rruuuurrddddrruur', food: [[9, 3]] },
  yard: { size: [48, 48], tail: [19, 26], path: 'rrruurr', food: [[27, 25]], shape: 'egg', follows: true },
  wrap: { size: [8, 5], tail: [4, 3], path: 'rruurrr', food: [[3, 1]], edges: 'wrap' },
  turbo: { size: [16, 10], tail: [1, 8], path: 'rrrrrrrrrrrrruuulllllllllllluuurrrrrrrrr', food: [[13, 2]] },
};

const WAYS: Readonly<Record<string, Direction>> = { u: 'up', r: 'right', d: 'down', l: 'left' };

export function stage({
  size: [width, height],
  tail: [x, y],
  path,
  food,
  edges = 'kill',
  shape,
}: Portrait): Scene {
  const ways = [...path].map((letter) => WAYS[letter] as Direction);
  const starts = [{ x, y, heading: ways[0] as Direction, length: 1 }];
  const game = createGame({ width, height, edges, starts, stepMs: 100, foods: 1, foodScore: 1 }, 0);
  const snake = playerOf(game);
  for (const way of ways) {
    pushHead(snake.body, neighbour(game.rules, cellOf(snake.body, 0), way), way);
    snake.heading = snake.stride.from = way;
  }
  game.food = food.map((place, number) => ({ cell: cellAt(game.rules, ...place), number }));
  return { game, progress: 1, food: shape };
}
