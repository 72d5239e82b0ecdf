import { setTimeout as wait } from 'node:timers/promises';
import { SCHEDULE_WATCH } from '../e2e/support/schedule-watch.ts';
import { onPhone } from './bench.ts';

const SECONDS = 5;
/** For the note about offline play to go, and the last sound to ring out. */
const SETTLE_MS = 5000;
const KEYS_TO = { ready: [], paused: ['Space', 'Space'], menu: ['m'] };

export async function* rest(rig) {
  for (const [screen, keys] of Object.entries(KEYS_TO)) {
    yield await onPhone(rig, async (player) => {
      const busySeconds = async () =>
        (await player.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
          .value;
      await player.page.addInitScript(SCHEDULE_WATCH);
      await player.open('', { realTime: true });
      await player.press(...keys);
      await player.expectScreen(screen);
      await player.send('Performance.enable');
      await wait(SETTLE_MS);
      const before = await busySeconds();
      await wait(SECONDS * 1000);
      const work = (((await busySeconds()) - before) * 1000) / SECONDS;
      const waiting = await player.page.evaluate('scheduled()');
      return {
        measure: `At rest, ${screen}`,
        figure: `${waiting} frames or timers, ${work.toFixed(2)} ms of work a second`,
        target: 'none, 2 ms',
        holds: waiting === 0 && work < 2,
      };
    });
  }
}
