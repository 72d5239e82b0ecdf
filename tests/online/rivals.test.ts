import { expect, test } from 'vitest';
import { cellOf } from '../../src/engine/body';
import { cellAt, xOf, yOf } from '../../src/engine/grid';
import { contestRules } from '../../src/modes/contest';
import { createRoundView } from '../../src/online/netcode/round-view';
import { CORRECTION_SPEED } from '../../src/render/scenery/correction';
import { drawnRivals } from '../support/drawn-rivals';
import { FRAME_MS, playRound } from '../support/online-round';

/** The player starts at 4,3 heading right, and the rival at 17,12 heading left. */
function begin({ isBot = false, food = [], seat = 0, contest = undefined } = {}) {
  const usual = contestRules([false, isBot]);
  const rules = { ...usual, contest: contest ?? usual.contest };
  const cells = food.map(([x, y]) => cellAt(rules, x, y));
  const view = createRoundView({ number: 1, rules, food: cells, steps: [], nextInMs: 0, seat, seq: 0 });
  const rival = () => view.game().snakes[1];
  const head = () => [xOf, yOf].map((part) => part(rules, cellOf(rival().body, 0)));
  return { view, rival, head };
}

test('a person is shown straight on at the player’s step, until the server tells of a turn', () => {
  const { view, head } = begin({ food: [[17, 5]] });
  view.moveTo(3);
  expect(head()).toEqual([14, 12]);
  view.confirm([1, [[1, 'up', 1]], []]);
  expect(head()).toEqual([17, 9]);
});

test('a bot is shown on its way to the food', () => {
  const { view, head } = begin({ isBot: true, food: [[17, 5]] });
  view.moveTo(3);
  expect(head()).toEqual([17, 9]);
});

test('a watcher sees only what the server has confirmed', () => {
  const { view, head } = begin({ seat: null });
  view.confirm([1, [], []]);
  view.moveTo(3);
  expect(head()).toEqual([16, 12]);
});

test('a rival’s meal waits for the server, and the player’s does not', () => {
  const { view, rival } = begin({
    food: [
      [5, 3],
      [16, 12],
    ],
  });
  const eaters = (events) => events.filter(({ type }) => type === 'ate').map(({ snake }) => snake);
  expect(eaters(view.moveTo(2))).toEqual([0]);
  expect([view.game().food.length, rival().score]).toEqual([1, 0]);
  expect(eaters([...view.confirm([1, [], []]), ...view.moveTo(3)])).toEqual([1]);
  expect([view.game().food.length, rival().score]).toEqual([0, 1]);
});

test('a person is shown turning at the edge, and dies there only when the server says so', () => {
  const { view, rival, head } = begin();
  view.confirm([1, [[1, 'down', 1]], []]);
  view.moveTo(5);
  expect([head(), rival().crash]).toEqual([[15, 15], null]);
  for (const tick of [2, 3, 4]) view.confirm([tick, [], []]);
  expect([head(), rival().crash?.cause]).toEqual([[17, 15], 'edge']);
});

test('a rival that the walls shut in waits alive', () => {
  const { view, rival, head } = begin({ contest: { closesAt: 1, closesEvery: 1 } });
  view.confirm([1, [[1, 'down', 1]], []]);
  const events = view.moveTo(8);
  expect(events.map(({ type }) => type)).not.toContain('crashed');
  expect([rival().crash, rival().stride.moved]).toEqual([null, false]);
  expect(head()[1]).toBeLessThan(15);
});

test.each([1, 2, 3])(
  'in round %i no drawn rival jumps, or leaves the rows and columns between the walls',
  (seed) => {
    const faults = [];
    let last = [];
    let corrections = 0;
    playRound(seed, 3, {
      oneWayMs: 75,
      jitterMs: 50,
      bots: 1,
      onFrame(session, seat, now) {
        if (seat > 0 || session.screen() !== 'running') return;
        const { rules, walls, stepMs } = session.round().game;
        const poses = drawnRivals(session, now);
        poses.forEach(({ at: { x, y }, snake }, rival) => {
          const { at } = last[rival] ?? { at: { x, y } };
          const cellsPerStep = (Math.hypot(x - at.x, y - at.y) * stepMs) / FRAME_MS;
          if (cellsPerStep > 2) corrections += 1;
          if (cellsPerStep > CORRECTION_SPEED + 1e-6) faults.push(`a jump at ${now}`);
          if (x % 1 !== 0.5 && y % 1 !== 0.5) faults.push(`between cells at ${now}`);
          if (x < 0.5 || y < 0.5 || x > rules.width - 0.5 || y > rules.height - 0.5)
            faults.push(`outside at ${now}`);
          // A wall may close under a head, but no head moves into one.
          const [cell, before] = [{ x, y }, at].map((point) => cellAt(rules, point.x | 0, point.y | 0));
          if (walls[cell] && !walls[before] && !snake.crash) faults.push(`into a wall at ${now}`);
        });
        last = poses;
      },
    });
    expect(faults).toEqual([]);
    expect(corrections).toBeGreaterThan(20);
  },
);
