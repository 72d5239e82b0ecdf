import { classicRules, DEFAULT_CLASSIC } from '../../src/modes/classic.ts';
import { plantGame } from '../e2e/support/planted.ts';
import { tourAt } from '../support/games.ts';
import { median, onPhone, percentile } from './bench.ts';
import { windingTour } from './winding-tour.ts';

const FRAMES = 1500;

/** Adds up, for each frame, its own callback and the timers that ran since the frame before (saving does). */
const STOPWATCH = `{
  const request = requestAnimationFrame.bind(window);
  const later = setTimeout.bind(window);
  let spent = 0;
  const timed = (work) => (...args) => {
    const start = performance.now();
    work(...args);
    spent += performance.now() - start;
  };
  window.setTimeout = (work, ms) => later(timed(work), ms);
  window.requestAnimationFrame = (work) => request((now) => {
    timed(work)(now);
    window.afterFrame?.(spent);
    spent = 0;
  });
}`;

/** Steers along a tour with key events, outside the timed part, and collects the frames' times. */
const DRIVE = `(ways, frames) => new Promise((resolve, reject) => {
  const times = [];
  const names = ['Up', 'Right', 'Down', 'Left'];
  const { width, turned } = snake.state();
  let lastTick;
  window.afterFrame = (spent) => {
    if (document.querySelector('#count-in').textContent === '') times.push(spent);
    if (times.length >= frames) return resolve(times);
    const { tick, screen, snakes: [{ body }] } = snake.state();
    if (screen !== 'running') return reject(new Error('The game stopped: ' + screen));
    if (tick === lastTick) return;
    lastTick = tick;
    const turn = ['up', 'right', 'down', 'left'].indexOf(ways[body[0][1] * width + body[0][0]]);
    dispatchEvent(new KeyboardEvent('keydown', { key: 'Arrow' + names[(turn + turned) % 4] }));
  };
})`;

function scenes() {
  const large = classicRules({ ...DEFAULT_CLASSIC, board: 'large' });
  const rows = (width, height) =>
    Array.from({ length: width * height }, (_, cell) => tourAt({ width, height }, cell));
  return [
    { name: 'a new snake', mode: 'classic', changes: {}, length: 4, ways: rows(18, 16) },
    { name: '26×22 nearly full', mode: 'classic', changes: large, length: 545, ...windingTour(26, 22, 11) },
    // With one egg at a time, the game that gets there would be longer than a replay may be.
    {
      name: 'yard at length 5,000',
      mode: 'yard',
      changes: { foods: 16 },
      length: 5000,
      ways: rows(100, 100),
    },
  ];
}

export async function* frames(rig) {
  for (const { name, mode, changes, length, ways, choose } of scenes()) {
    const times = await onPhone(rig, async (player) => {
      const isThere = (game) => game.tick > 0 && game.snakes[0].body.length >= length;
      await player.page.addInitScript(STOPWATCH);
      await plantGame(player, mode, changes, isThere, { choose, realTime: true });
      await player.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await player.press('Space');
      return player.page.evaluate(`(${DRIVE})(${JSON.stringify(ways)}, ${FRAMES})`);
    });
    const p99 = percentile(times, 0.99);
    yield {
      measure: `Script time of a frame, ${name}`,
      figure: `median ${median(times).toFixed(1)} ms, p99 ${p99.toFixed(1)} ms`,
      target: 'p99 4 ms',
      holds: p99 <= 4,
    };
  }
}
