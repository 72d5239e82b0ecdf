/** The characters of a level's map. */
export const FLOOR = '.';
export const WALL = '#';
export const FOOD = '*';
/** In the order of `DIRECTIONS`. */
export const HEADS = '^>v<';
/** Each is used twice, or not at all. */
export const PORTALS = '1234';
/** A key opens the doors of the same letter. */
export const KEYS = 'abc';
export const DOORS = 'ABC';
/** One that runs up and down, and one that runs from side to side. */
export const HAZARDS = '|-';

/** Each checks all the others on every move, so their number is limited. */
export const MOST_HAZARDS = 64;

export const SIGNS = FLOOR + WALL + FOOD + HEADS + PORTALS + KEYS + DOORS + HAZARDS;

export function cellsWith(map: string, signs: string): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < map.length; cell++) if (signs.includes(map.charAt(cell))) cells.push(cell);
  return cells;
}

/** The other end of the portal in a cell, or -1 if it has none. */
export function exitOf(map: string, cell: number): number {
  return cellsWith(map, map.charAt(cell)).find((other) => other !== cell) ?? -1;
}

export function isValidMap(map: string): boolean {
  if (cellsWith(map, HAZARDS).length > MOST_HAZARDS || cellsWith(map, SIGNS).length < map.length)
    return false;
  return [...PORTALS].every((sign) => cellsWith(map, sign).length <= 2);
}
