import { DIRECTIONS, DX, DY, rotate } from '../../src/engine/direction.ts';
import { createGame } from '../../src/engine/game.ts';
import { draw } from '../../src/engine/random.ts';
import { clone } from '../../src/engine/setup.ts';
import { step } from '../../src/engine/step.ts';
import { MODES } from '../../src/modes/modes.ts';
import { ARROWS } from '../e2e/support/player.ts';
import { onPhone } from './bench.ts';

const TURNS = 10_000;
const SEED = 1;

/** Bursts of one to three legal turns that the snake survives, each followed by a step straight on. */
function planGame(stream, turnsLeft: number) {
  let game = createGame(MODES.wrap.rules(), SEED);
  const bursts = [];
  for (let failures = 0; failures < 40 && turnsLeft > 0; ) {
    const trial = clone(game);
    const burst = Array.from({ length: Math.min(turnsLeft, 1 + draw(stream, 3)) }, () => {
      const turn = rotate(trial.snakes[0].heading, draw(stream, 2) ? 1 : -1);
      step(trial, [turn]);
      return turn;
    });
    step(trial, []);
    failures = trial.status === 'playing' ? 0 : failures + 1;
    if (failures > 0) continue;
    game = trial;
    bursts.push(burst);
    turnsLeft -= burst.length;
  }
  return bursts;
}

const touch = (type, ...touchPoints) => ['Input.dispatchTouchEvent', { type, touchPoints }];

/** The browser's input events for one turn on the screen. */
const EVENTS = {
  keys: (way) =>
    ['keyDown', 'keyUp'].map((type) => [
      'Input.dispatchKeyEvent',
      { type, key: ARROWS[way], code: ARROWS[way] },
    ]),
  swipes: (way) => [
    touch('touchStart', { x: 195, y: 350 }),
    touch('touchMove', { x: 195 + 20 * DX[way], y: 350 + 20 * DY[way] }),
    touch('touchEnd'),
  ],
  'd-pad': (way, pad) => [touch('touchStart', pad[way]), touch('touchEnd')],
};

/** The browser confirms a touch before the page has had it, so the page counts the releases that it has seen. */
const RELEASES = `{
  let seen = 0;
  let check = () => {};
  for (const type of ['keyup', 'pointerup']) addEventListener(type, () => check(++seen));
  window.released = (count) => new Promise((resolve) => {
    check = () => seen >= count && resolve((seen -= count, check = () => {}));
    check();
  });
}`;

const HEADINGS = `(count) => Array.from({ length: count }, () => {
  const { tick } = snake.state();
  while (snake.state().screen === 'running' && snake.state().tick === tick) hand.frame(100);
  return snake.state().snakes[0].heading;
})`;

async function wrongTurns(player, eventsOf) {
  const stream = { state: 1 };
  let wrong = 0;
  await player.page.addInitScript(RELEASES);
  for (let sent = 0; sent < TURNS; ) {
    await player.open(`?mode=wrap&seed=${SEED}`);
    const { turned } = await player.state();
    const pad = {};
    for (const way of DIRECTIONS) pad[way] = await player.middleOf(`[data-direction=${way}]`);
    for (const burst of planGame(stream, TURNS - sent)) {
      // All at once, faster than any hand.
      const events = burst.flatMap((turn) => eventsOf(rotate(turn, turned ? 1 : 0), pad));
      await Promise.all(events.map((event) => player.send(...event)));
      const headings = await player.page.evaluate(
        `released(${burst.length}).then(() => (${HEADINGS})(${burst.length + 1}))`,
      );
      wrong += [...burst, burst.at(-1)].filter((turn, index) => headings[index] !== turn).length;
      sent += burst.length;
    }
  }
  return wrong;
}

export async function* turns(rig) {
  for (const [device, eventsOf] of Object.entries(EVENTS)) {
    const wrong = await onPhone(rig, (player) => wrongTurns(player, eventsOf), { deviceScaleFactor: 1 });
    yield {
      measure: `10,000 turns by ${device}`,
      figure: `${wrong} lost or out of order`,
      target: 'none',
      holds: wrong === 0,
    };
  }
}
