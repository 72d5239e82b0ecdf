import { expect, test } from 'vitest';
import { MODES } from '../../src/modes/modes';
import { keepPace, leadOver } from '../../src/play/ghost';
import { startPlayback } from '../../src/replay/start';
import { play, tour, wanderer } from '../support/games';

test("a ghost that has sped up takes more steps in the player's time", () => {
  const rules = { ...MODES.rush.rules(), height: 22 };
  const ghost = startPlayback(play(rules, 1, wanderer(1), 1000).replay);
  const { game } = play(rules, 1, tour, 200);
  keepPace(ghost, game);
  expect(ghost.game.steps).toBeGreaterThan(game.steps);
  expect(ghost.game.elapsedMs - game.elapsedMs).toBeGreaterThanOrEqual(0);
  expect(ghost.game.elapsedMs - game.elapsedMs).toBeLessThan(200);
  expect(leadOver(ghost, game)).toBeLessThan(0);
});
