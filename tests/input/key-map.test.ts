import { expect, test } from 'vitest';
import { intentWith, readKeys, writeKeys } from '../../src/input/key-map';
import { intentOf } from '../../src/input/keyboard';

const press = (key, code) => ({ key, code, ctrlKey: false, metaKey: false, altKey: false });

test('with nothing changed, every key means what it does in the first load, on any layout', () => {
  const names = [...'wasdprmlzRз ', 'Backspace', 'Enter', 'Escape', 'ArrowUp', 'Dead', 'Process', 'Tab'];
  for (const code of ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyP', 'KeyR', 'Semicolon', ''])
    for (const key of names)
      expect(intentWith(readKeys(''), press(key, code)), `${key} at ${code}`).toBe(
        intentOf(press(key, code)),
      );
});

test('stored keys are read, and a damaged entry costs only itself', () => {
  const keys = readKeys('up=KeyI/I down=?? constructor=KeyX/X left=Tab/Tab menu=Slash// pause=/Q');
  expect(writeKeys(keys)).toBe('up=KeyI/I pause=/Q menu=Slash//');
  expect(intentWith(keys, press('ш', 'KeyI'))).toBe('up');
  expect(intentWith(keys, press('s', 'KeyS'))).toBe('down');
  expect(intentWith(keys, press('w', 'KeyW'))).toBeUndefined();
});
