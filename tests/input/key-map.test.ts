import { expect, test } from 'vitest';
import { readKeys, writeKeys } from '../../src/features/controls/custom-keys';
import { sharedKey } from '../../src/features/versus/key-sets';
import { intentOf } from '../../src/input/key-map';

const press = (key, code) => ({ key, code, ctrlKey: false, metaKey: false, altKey: false });

test('with nothing changed, every key means what it does in the first load, on any layout', () => {
  const names = [...'wasdprmlzRз ', 'Backspace', 'Enter', 'Escape', 'ArrowUp', 'Dead', 'Process', 'Tab'];
  for (const code of ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyP', 'KeyR', 'Semicolon', ''])
    for (const key of names)
      expect(intentOf(press(key, code), readKeys('')), `${key} at ${code}`).toBe(intentOf(press(key, code)));
});

test('stored keys are read, and a damaged entry costs only itself', () => {
  const keys = readKeys('up=KeyI/I down=?? constructor=KeyX/X left=Tab/Tab menu=Slash// pause=/Q');
  expect(writeKeys(keys)).toBe('up=KeyI/I pause=/Q menu=Slash//');
  expect(intentOf(press('ш', 'KeyI'), keys)).toBe('up');
  expect(intentOf(press('s', 'KeyS'), keys)).toBe('down');
  expect(intentOf(press('w', 'KeyW'), keys)).toBeUndefined();
});

test('a key of the number pad that was chosen for something else keeps that meaning', () => {
  expect(intentOf(press('8', 'Numpad8'), readKeys('pause=Numpad8/8'))).toBe('togglePause');
});

test('players who share a keyboard have the number pad, and keys that name no place', () => {
  expect(sharedKey(press('4', 'Numpad4'))).toEqual([1, 'left']);
  expect(sharedKey(press('ArrowUp', 'Numpad8'))).toEqual([1, 'up']);
  expect(sharedKey(press('k', ''))).toEqual([2, 'down']);
});
