import { expect, test } from 'vitest';
import { intentOf } from '../../src/input/key-map';

test.each([
  ['Dvorak, the key that types p', 'p', 'KeyR', 'togglePause'],
  ['Dvorak, the key in the place of P', 'l', 'KeyP', 'describe'],
  ['AZERTY, the key that types w', 'w', 'KeyZ', undefined],
  ['Russian, the key printed P', 'з', 'KeyP', 'togglePause'],
  ['Caps Lock', 'R', 'KeyR', 'restart'],
  ['the number pad', 'ArrowLeft', 'Numpad4', 'left'],
  ['the number pad with Num Lock on', '8', 'Numpad8', 'up'],
  ['the digit in the top row', '8', 'Digit8', undefined],
  ['Enter on the number pad', 'Enter', 'NumpadEnter', 'confirm'],
  ['an input method, a letter', 'Process', 'KeyP', 'togglePause'],
  ['an input method, Space', 'Process', 'Space', 'action'],
  ['an input method, a wide space', '\u3000', 'Space', 'action'],
  ['an input method, an arrow', 'Process', 'ArrowLeft', 'left'],
  ['an input method, Backspace', 'Process', 'Backspace', 'rewind'],
  ['an on-screen keyboard, which names no place', 'w', '', 'up'],
  ['Caps Lock made into Escape', 'Escape', 'CapsLock', 'togglePause'],
  ['Escape made into Caps Lock', 'CapsLock', 'Escape', undefined],
])('%s', (_, key, code, intent) => {
  expect(intentOf({ key, code, ctrlKey: false, metaKey: false, altKey: false })).toBe(intent);
});
