import { expect, test } from 'vitest';
import { wouldCrash } from '../../src/engine/foresight';
import { playerOf } from '../../src/engine/state';
import { step } from '../../src/engine/step';
import { plainRound } from '../../src/features/launcher/plain-round';
import { sideToTurn, waysToScan } from '../../src/play/one-switch-turns';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';

test('at a wall, the scan offers both sides and not the crash, with the arrow’s side first', () => {
  const { game } = plainRound('classic', DEFAULT_SETTINGS, 1);
  expect(waysToScan(game)[0]).toBe(playerOf(game).heading);
  while (!wouldCrash(game)) step(game, []);
  expect(waysToScan(game).toSorted()).toEqual(['down', 'up']);
  expect(waysToScan(game)[0]).toBe(sideToTurn(game, []));
  // After a turn along the wall that is still waiting, only one side is left.
  expect(sideToTurn(game, ['up'])).toBe('left');
});
