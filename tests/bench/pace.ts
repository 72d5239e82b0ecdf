import { onPhone } from './bench.ts';

/** Frames come at the given rate, each up to a fifth early or late, for a minute after the first step. */
const MINUTE = `(hz) => {
  for (let frame = 1, last = 0; frame <= 60 * hz; frame++) {
    const time = ((frame + 0.2 * Math.sin(frame * 12.9898)) * 1000) / hz;
    hand.frame(time - last);
    last = time;
  }
}`;

export async function* pace(rig) {
  for (const hz of [30, 60, 120, 144]) {
    yield await onPhone(
      rig,
      async (player) => {
        await player.open();
        await player.openMenu();
        await player.button('Classic options').click();
        await player.choose('Edges', 'Wrap around');
        await player.press('Escape', 'Escape');
        await player.open('?seed=1');
        await player.press('Space');
        await player.step();
        await player.page.evaluate(`(${MINUTE})(${hz})`);
        const { tick, tickMs } = await player.state();
        const error = Math.abs(((tick - 1) * tickMs) / 60_000 - 1) * 100;
        return {
          measure: `Steps in a minute at ${hz} Hz`,
          figure: `${tick - 1} of ${(60_000 / tickMs).toFixed(1)}, ${error.toFixed(2)}% off`,
          target: '0.5%',
          holds: error <= 0.5,
        };
      },
      { deviceScaleFactor: 1 },
    );
  }
}
