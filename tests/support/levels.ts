import { DEFAULT_LEVEL } from '../../src/modes/levels/level-text';
import { trim } from './board';

/** A level from its map, of any size and unchecked. Its snake is two long. */
export function drawnLevel(text: string, settings = {}) {
  const rows = trim(text).replaceAll(' ', '').split('\n');
  return {
    ...DEFAULT_LEVEL,
    length: 2,
    width: rows[0].length,
    height: rows.length,
    map: rows.join(''),
    ...settings,
  };
}
