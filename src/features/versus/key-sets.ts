import type { Direction } from '../../engine/direction';
import { hasModifier, type KeyPress, keyName } from '../../input/key-map';

const WAYS: readonly Direction[] = ['up', 'left', 'down', 'right'];

/** By place, in the order of `WAYS`. */
export const KEY_SETS: readonly { label: string; codes: string[] }[] = [
  { label: 'W A S D', codes: ['KeyW', 'KeyA', 'KeyS', 'KeyD'] },
  { label: '↑ ← ↓ →', codes: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'] },
  { label: 'I J K L', codes: ['KeyI', 'KeyJ', 'KeyK', 'KeyL'] },
  { label: 'T F G H', codes: ['KeyT', 'KeyF', 'KeyG', 'KeyH'] },
];

export function sharedKey(press: KeyPress): [person: number, Direction] | undefined {
  const name = press.key ? keyName(press) : '';
  // The number pad has arrows too, and an on-screen keyboard may send no place.
  const code = name.startsWith('Arrow') ? name : press.code || `Key${name}`;
  const person = KEY_SETS.findIndex(({ codes }) => codes.includes(code));
  const way = WAYS[KEY_SETS[person]?.codes.indexOf(code) ?? -1];
  return way && !hasModifier(press) ? [person, way] : undefined;
}
