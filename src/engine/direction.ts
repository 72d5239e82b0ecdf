/** Clockwise, so that a quarter turn is one place along the list. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DX: Readonly<Record<Direction, number>> = { up: 0, right: 1, down: 0, left: -1 };
export const DY: Readonly<Record<Direction, number>> = { up: -1, right: 0, down: 1, left: 0 };
export const QUARTERS: Readonly<Record<Direction, number>> = { up: 0, right: 1, down: 2, left: 3 };

export function directionAt(quarters: number): Direction {
  return DIRECTIONS[quarters & 3] as Direction;
}

/** Positive quarters turn clockwise. */
export function rotate(direction: Direction, quarters: number): Direction {
  return directionAt(QUARTERS[direction] + quarters);
}

export function opposite(direction: Direction): Direction {
  return rotate(direction, 2);
}

/** 1 for a right turn, -1 for a left turn, 0 for straight on and -2 for a reversal. */
export function quartersBetween(from: Direction, to: Direction): number {
  return ((QUARTERS[to] - QUARTERS[from] + 2) & 3) - 2;
}
