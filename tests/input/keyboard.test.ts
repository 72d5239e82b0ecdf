import { expect, test } from 'vitest';
import { intentOf } from '../../src/input/key-map';

test.each([
  ['Dvorak, the key that types p', 'p', 'KeyR', 'togglePause'],
  ['Dvorak, the key in the place of P', 'l', 'KeyP', 'describe'],
  ['AZERTY, the key that types w', 'w', 'KeyZ', undefined],
  ['Russian, the key printed P', 'з', 'KeyP', 'togglePause'],
  ['Caps Lock', 'R', 'KeyR', 'restart'],
  ['the number pad', 'ArrowLeft', 'Numpad4', 'left'],
])('%s', (_, key, code, intent) => {
  expect(intentOf({ key, code, ctrlKey: false, metaKey: false, altKey: false })).toBe(intent);
});
