import { cellsWith, FLOOR, HEADS, PORTALS } from '../../engine/features/level/map-signs';
import { type Cell, xOf, yOf } from '../../engine/grid';
import type { Level } from './level';
import { DEFAULT_LEVEL } from './level-text';

function withSign(map: string, cell: Cell, sign: string): string {
  return map.slice(0, cell) + sign + map.slice(cell + 1);
}

export function newLevel(): Level {
  const [width, height] = [14, 12];
  const map = withSign(withSign(FLOOR.repeat(width * height), 6 * width + 3, '>'), 6 * width + 10, '*');
  return { ...DEFAULT_LEVEL, width, height, map };
}

/** A proof is for one board: any change but the title's voids it. */
export function changed(level: Level, changes: Partial<Level>): Level {
  const names = Object.keys(changes) as (keyof Level)[];
  if (names.every((name) => changes[name] === level[name])) return level;
  return { ...level, ...changes, ...(names.some((name) => name !== 'title') && { proof: '', par: 0 }) };
}

/** There is one start and a portal has two ends, so painting one more moves an earlier one. */
export function painted(level: Level, cell: Cell, sign: string): Level {
  let { map } = level;
  if (map[cell] === sign) return level;
  if (HEADS.includes(sign)) for (const other of cellsWith(map, HEADS)) map = withSign(map, other, FLOOR);
  const ends = PORTALS.includes(sign) ? cellsWith(map, sign) : [];
  const gap = (end: Cell): number =>
    Math.hypot(xOf(level, end) - xOf(level, cell), yOf(level, end) - yOf(level, cell));
  if (ends.length > 1) map = withSign(map, ends.sort((a, b) => gap(a) - gap(b))[0] as Cell, FLOOR);
  return changed(level, { map: withSign(map, cell, sign) });
}

/** The top left corner stays where it is. */
export function resized(level: Level, width: number, height: number): Level {
  const rowAt = (y: number): string =>
    level.map
      .slice(y * level.width, (y + 1) * level.width)
      .slice(0, width)
      .padEnd(width, FLOOR);
  return changed(level, { width, height, map: Array.from({ length: height }, (_, y) => rowAt(y)).join('') });
}

export interface History {
  past: Level[];
  present: Level;
  future: Level[];
}

const UNDO_DEPTH = 200;

/** `continues` folds the change into the last one, as for the cells of one stroke. */
export function edited(history: History, present: Level, continues: boolean): History {
  if (present === history.present) return history;
  return {
    past: continues ? history.past : [...history.past, history.present].slice(-UNDO_DEPTH),
    present,
    future: [],
  };
}

export function undone(history: History): History {
  const { past, present, future } = history;
  const earlier = past.at(-1);
  return earlier ? { past: past.slice(0, -1), present: earlier, future: [present, ...future] } : history;
}

export function redone({ past, present, future }: History): History {
  const [later, ...rest] = future;
  return later ? { past: [...past, present], present: later, future: rest } : { past, present, future };
}
