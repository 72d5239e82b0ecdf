import { cellOf, pushHead } from '../../engine/body';
import { type Direction, opposite } from '../../engine/direction';
import { cellAt, neighbour } from '../../engine/grid';
import type { Rules } from '../../engine/rules';
import { setUpGame } from '../../engine/setup';
import type { Game } from '../../engine/state';
import type { ListedModeId, MatchModeId } from '../../modes/modes';
import type { Scene } from '../board';
import type { FoodShape } from '../style';
import { alter, build, put } from './scene-builders';

type Place = [x: number, y: number];

/** A staged moment that shows what a mode is about. */
export interface ThumbnailScene {
  size: Place;
  tail: Place;
  /** From the tail to the head, a letter a cell: up, right, down, left. */
  path: string;
  food: Place[];
  edges?: Rules['edges'];
  shape?: FoodShape;
  /** Seen through the camera instead of whole. */
  follows?: true;
  /** With its mirror image. */
  image?: true;
  /** The other snakes of a match. */
  rivals?: Pick<ThumbnailScene, 'tail' | 'path'>[];
  /** Adds what features would. */
  dress?(game: Game): void;
}

export const MODE_THUMBNAILS: Readonly<Record<ListedModeId | MatchModeId, ThumbnailScene>> = {
  versus: {
    size: [8, 5],
    tail: [0, 3],
    path: 'uurr',
    food: [[4, 2]],
    rivals: [{ tail: [7, 0], path: 'dddll' }],
  },
  online: {
    size: [11, 7],
    tail: [0, 5],
    path: 'uurrr',
    food: [[5, 3]],
    rivals: [
      { tail: [1, 0], path: 'rrrrd' },
      { tail: [10, 0], path: 'ddlldl' },
      { tail: [9, 6], path: 'llllu' },
    ],
  },
  classic: { size: [8, 5], tail: [1, 1], path: 'rddrr', food: [[6, 3]] },
  campaign: {
    size: [8, 5],
    tail: [0, 3],
    path: 'ruurr',
    food: [[7, 4]],
    dress(game) {
      build(game, [3, 2], [4, 2], [5, 2], [3, 3], [3, 4], [7, 2]);
      put(game, 'key', 5, 1);
      put(game, 'door', 6, 2);
      put(game, 'portal', 7, 0);
    },
  },
  arcade: {
    size: [8, 5],
    tail: [0, 3],
    path: 'rrur',
    food: [
      [5, 2],
      [2, 0],
      [6, 4],
    ],
    dress(game) {
      alter(game, { kind: 'golden' }, { kind: 'melon' }, { kind: 'mint' });
      put(game, 'magnet', 4, 4);
      put(game, 'shield', 5, 0);
      build(game, [7, 1]);
    },
  },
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

export function sceneOf(thumbnail: ThumbnailScene): Scene {
  const { size, food, edges = 'kill', shape, image, rivals, dress } = thumbnail;
  const [width, height] = size;
  const courses = [thumbnail, ...(rivals ?? [])].map(({ tail: [x, y], path }) => ({
    x,
    y,
    ways: [...path].map((letter) => WAYS[letter] as Direction),
  }));
  for (const { x, y, ways } of image ? [...courses] : [])
    courses.push({ x: width - 1 - x, y: height - 1 - y, ways: ways.map(opposite) });
  const starts = courses.map(({ x, y, ways }) => ({ x, y, heading: ways[0] as Direction, length: 1 }));
  // A feature that does nothing is enough for the scenery to be drawn.
  const features = dress || rivals ? [{}] : [];
  const contest = rivals && { contest: { closesAt: 1, closesEvery: 1 } };
  const game = setUpGame(
    { width, height, edges, starts, stepMs: 100, foods: 0, foodScore: 1, ...contest },
    0,
    features,
  );
  game.snakes.forEach((snake, index) => {
    for (const way of courses[index]?.ways ?? []) {
      pushHead(snake.body, neighbour(game.rules, cellOf(snake.body, 0), way), way);
      snake.heading = snake.stride.from = way;
    }
  });
  game.food = food.map((place, number) => ({ cell: cellAt(game.rules, ...place), number }));
  dress?.(game);
  const seats = rivals && courses.map((_, livery) => ({ livery, queue: [], tag: () => '' }));
  return { game, progress: 1, food: shape, seats };
}
