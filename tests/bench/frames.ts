import { classicRules, DEFAULT_CLASSIC } from '../../src/modes/classic.ts';
import { plantGame } from '../e2e/support/planted.ts';
import { tourAt } from '../support/games.ts';
import { median, onPhone, percentile } from './bench.ts';
import { windingTour } from './winding-tour.ts';

const FRAMES = 1000;

const AFTER_FRAME = `{
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (work) => request((now) => {
    work(now);
    setTimeout(() => window.afterFrame?.());
  });
}`;

/** Steers along a tour with key events, and marks in the trace what is the driver's own work. */
const DRIVE = `(ways, frames) => new Promise((resolve, reject) => {
  const names = ['Up', 'Right', 'Down', 'Left'];
  const { width, turned } = snake.state();
  let lastTick;
  window.afterFrame = () => {
    console.timeStamp('driver');
    if (document.querySelector('#count-in').textContent !== '') console.timeStamp('count-in');
    else if (--frames === 0) resolve();
    const { tick, screen, snakes: [{ body }] } = snake.state();
    if (screen !== 'running') reject(new Error('The game stopped: ' + screen));
    if (tick === lastTick) return;
    lastTick = tick;
    const turn = ['up', 'right', 'down', 'left'].indexOf(ways[body[0][1] * width + body[0][0]]);
    dispatchEvent(new KeyboardEvent('keydown', { key: 'Arrow' + names[(turn + turned) % 4] }));
  };
})`;

/**
 * For each frame after the count-in, its callback and the game's timers since the frame before (saving is
 * one). The thread's own time counts the slowdown, and leaves out waiting for a core.
 */
function frameTimes(trace) {
  const marks = (name) =>
    trace.filter((event) => event.name === 'TimeStamp' && event.args.data.message === name);
  const driver = marks('driver');
  const start = marks('count-in').at(-1).ts;
  const isDriver = ({ ts, dur }) => driver.some((mark) => mark.ts >= ts && mark.ts <= ts + dur);
  const tasks = trace.filter(
    ({ name, ts }) => ts > start && (name === 'FireAnimationFrame' || name === 'TimerFire'),
  );
  const times = [];
  let own = 0;
  for (const task of tasks.sort((a, b) => a.ts - b.ts)) {
    if (task.dur === undefined || isDriver(task)) continue;
    own += (task.tdur ?? task.dur) / 1000;
    if (task.name === 'TimerFire') continue;
    times.push(own);
    own = 0;
  }
  return times;
}

function scenes() {
  const large = classicRules({ ...DEFAULT_CLASSIC, board: 'large' });
  const rows = (width, height) =>
    Array.from({ length: width * height }, (_, cell) => tourAt({ width, height }, cell));
  return [
    { name: 'a new snake', mode: 'classic', changes: {}, length: 4, ways: rows(18, 16) },
    { name: '26×22 nearly full', mode: 'classic', changes: large, length: 530, ...windingTour(26, 22, 11) },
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

async function traced({ browser }, player, slowdown: number, work) {
  await player.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await browser.startTracing(player.page, { categories: ['devtools.timeline'] });
  await work();
  return frameTimes(JSON.parse(await browser.stopTracing()).traceEvents);
}

function timeScene(rig, { mode, changes, length, ways, choose }, slowdown: number) {
  return onPhone(rig, async (player) => {
    const isThere = (game) => game.tick > 0 && game.snakes[0].body.length >= length;
    await player.page.addInitScript(AFTER_FRAME);
    await plantGame(player, mode, changes, isThere, { choose, realTime: true });
    return traced(rig, player, slowdown, async () => {
      await player.press('Space');
      await player.page.evaluate(`(${DRIVE})(${JSON.stringify(ways)}, ${FRAMES})`);
    });
  });
}

/** A frame that fills one rectangle. Whatever it takes is the browser's and the slowdown's own. */
const ONE_RECTANGLE = `new Promise((resolve) => {
  const context = document.querySelector('canvas').getContext('2d');
  let frames = ${FRAMES};
  const frame = () => {
    context.fillStyle = frames % 2 ? 'red' : 'blue';
    context.fillRect(0, 0, 764, 900);
    if (--frames > 0) requestAnimationFrame(frame);
    else resolve();
  };
  console.timeStamp('count-in');
  requestAnimationFrame(frame);
})`;

const summary = (times) =>
  `median ${median(times).toFixed(1)} ms, p99 ${percentile(times, 0.99).toFixed(1)} ms`;

export async function* frames(rig) {
  const yardstick = await onPhone(rig, async (player) => {
    await player.page.setContent('<canvas width="764" height="1000"></canvas>');
    return traced(rig, player, 4, () => player.page.evaluate(ONE_RECTANGLE));
  });
  console.log(`       For scale, a frame that fills one rectangle, slowed 4×: ${summary(yardstick)}`);
  for (const scene of scenes()) {
    const slowed = await timeScene(rig, scene, 4);
    yield {
      measure: `Script time of a frame, ${scene.name}`,
      figure: `${summary(slowed)} slowed 4×; ${summary(await timeScene(rig, scene, 1))} at full speed`,
      target: 'p99 4 ms slowed',
      holds: percentile(slowed, 0.99) <= 4,
    };
  }
}
