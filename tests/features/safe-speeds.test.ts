import { expect, test } from 'vitest';
import { safeSpeeds } from '../../src/features/replays/safe-speeds';
import { classicRules, DEFAULT_CLASSIC } from '../../src/modes/classic';

test('no speed is offered at which a snake laps the board more than three times a second', () => {
  const offered = (options) => safeSpeeds([1, 8, 32], classicRules({ ...DEFAULT_CLASSIC, ...options }));
  expect(offered({})).toEqual([1, 8, 32]);
  expect(offered({ board: 'small', speed: 'blazing' })).toEqual([1, 8]);
});
