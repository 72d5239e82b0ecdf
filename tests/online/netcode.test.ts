import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellOf } from '../../src/engine/body';
import { playerOf } from '../../src/engine/state';
import { contestRules } from '../../src/modes/contest';
import { digestOf } from '../../src/online/digest';
import { createOnlineSession } from '../../src/online/session';
import { anySeed } from '../support/games';
import { FRAME_MS, playRound } from '../support/online-round';

function expectAgreement({ game, clients }) {
  clients.forEach(({ session, sent, taken, faults }, seat) => {
    expect(faults).toEqual([]);
    expect(session.digest()).toBe(digestOf(game, game.snakes));
    expect(cellOf(playerOf(session.round().game).body, 0)).toBe(cellOf(game.snakes[seat].body, 0));
    // Only those for steps after the round's end are left over.
    expect(taken).toMatchObject(sent.slice(0, taken.length));
    expect(sent.slice(taken.length).filter(({ tick }) => tick < game.tick - 8)).toEqual([]);
  });
}

test('at 150 ms of round trip with 50 ms of jitter, turns come in time and all end in the server’s state', () => {
  const all = { turns: 0, late: 0, jumps: 0, shownMeals: 0, meals: 0 };
  fc.assert(
    fc.property(anySeed, fc.constantFrom(2, 4), (seed, players) => {
      const round = playRound(seed, players, { oneWayMs: 75, jitterMs: 50 });
      expectAgreement(round);
      for (const { taken, jumps, meals } of round.clients) {
        all.turns += taken.length;
        all.late += taken.filter(({ lateBy }) => lateBy > 0).length;
        all.jumps += jumps;
        all.shownMeals += meals;
      }
      all.meals += round.game.meals;
    }),
    { numRuns: 6 },
  );
  expect(all.turns).toBeGreaterThan(300);
  // A turn made while the snake waits before a crash is for a step that has already gone by here.
  expect(all.late / all.turns).toBeLessThan(0.02);
  expect(all.jumps / all.turns).toBeLessThan(0.02);
  // Two snakes can each see themselves reach a food first.
  expect(all.shownMeals).toBeGreaterThanOrEqual(all.meals);
  expect(all.shownMeals).toBeLessThan(all.meals * 1.1);
});

test('after a connection has stalled, late turns are still taken, in order, and all agree', () => {
  let late = 0;
  fc.assert(
    fc.property(anySeed, (seed) => {
      const round = playRound(seed, 3, { oneWayMs: 20, jitterMs: 10, stallAt: 4000 });
      expectAgreement(round);
      late += round.clients.flatMap(({ taken }) => taken).filter(({ lateBy }) => lateBy > 0).length;
    }),
    { numRuns: 4 },
  );
  expect(late).toBeGreaterThan(0);
});

test('a wall stops the predicted snake alive, until the server says otherwise', () => {
  const session = createOnlineSession({ send() {}, tag: () => '', onMismatch() {} });
  const rules = contestRules([false, false]);
  session.begin({ number: 1, rules, food: [], steps: [], nextInMs: 0, seat: 0, seq: 0 }, [0, 1], 0);
  session.handle('up');
  for (let now = 0; now < 2000; now += FRAME_MS) session.advance(now);
  const { body, crash } = playerOf(session.round().game);
  expect([cellOf(body, 0), crash, session.screen()]).toEqual([rules.starts[0].x, null, 'running']);
});
