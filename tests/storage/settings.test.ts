import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, mergeSettings, settingsOf } from '../../src/storage/settings';

const record = (changedAt, values) => ({ version: 1, changedAt, values });

test('an unusable value costs only itself', () => {
  const stored = record(1, {
    board: 'huge',
    name: 7,
    volume: 11,
    gridLines: 'yes',
    dpad: 'off',
    mode: 'constructor',
  });
  expect(settingsOf(stored)).toEqual({ ...DEFAULT_SETTINGS, dpad: 'off' });
});

test('merging keeps the later choice, and what a later release added', () => {
  const [earlier, later] = [record(1, { dpad: 'off', future: 1 }), record(2, { dpad: 'on' })];
  expect(mergeSettings(earlier, later)).toEqual(record(2, { dpad: 'on', future: 1 }));
  expect(mergeSettings(later, earlier)).toEqual(record(2, { dpad: 'on', future: 1 }));
});
