import { cellAt } from '../../engine/grid';
import type { Food, Game, Thing } from '../../engine/state';

// Ways to add to a staged game what its features would.

export function put(game: Game, kind: Thing['kind'], x: number, y: number, timer = 0): void {
  game.things.push({ kind, cell: cellAt(game.rules, x, y), link: 0, timer, since: 0 });
}

export function build(game: Game, ...places: [x: number, y: number][]): void {
  for (const place of places) game.walls[cellAt(game.rules, ...place)] = 1;
}

export function alter(game: Game, ...changes: Partial<Food>[]): void {
  game.food = game.food.map((food, index) => ({ ...food, ...changes[index] }));
}
