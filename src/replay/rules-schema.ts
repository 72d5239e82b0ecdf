import * as v from 'valibot';
import { DIRECTIONS } from '../engine/direction';
import { startCells } from '../engine/game';
import { OFF_BOARD } from '../engine/grid';
import type { Rules } from '../engine/rules';
import { LIMITS } from './limits';

export function integer(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

function startsFit(rules: Rules): boolean {
  if (rules.starts.some(({ x, y }) => x >= rules.width || y >= rules.height)) return false;
  if (rules.starts.some(({ heading, trail }) => trail === heading)) return false;
  const cells = rules.starts.flatMap((start) => startCells(rules, start));
  return !cells.includes(OFF_BOARD) && new Set(cells).size === cells.length;
}

const side = integer(3, LIMITS.boardSide);
const stepMs = integer(20, 2000);
const direction = v.picklist(DIRECTIONS);

const start = v.strictObject({
  x: integer(0, LIMITS.boardSide),
  y: integer(0, LIMITS.boardSide),
  heading: direction,
  length: integer(1, LIMITS.boardSide),
  trail: v.exactOptional(direction),
});

/** Strict, because a rule that this release does not know would make it play a different game. */
export const RULES: v.GenericSchema<Rules> = v.pipe(
  v.strictObject({
    width: side,
    height: side,
    edges: v.picklist(['kill', 'wrap']),
    stepMs,
    starts: v.pipe(v.array(start), v.minLength(1), v.maxLength(8)),
    foods: integer(1, 16),
    foodScore: integer(1, 1000),
    speedUp: v.exactOptional(
      v.strictObject({ everyFoods: integer(1, 1000), byMs: integer(1, 1000), downToMs: stepMs }),
    ),
    levels: v.exactOptional(v.strictObject({ count: integer(1, 100), foodsEach: integer(1, 1000) })),
    forgiving: v.exactOptional(v.literal(true)),
    day: v.exactOptional(integer(0, 1_000_000)),
  }),
  v.check(startsFit),
);
