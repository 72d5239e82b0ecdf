import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { COMMAND } from '../e2e/support/server.ts';
import { create, join } from '../server/support/client.ts';
import { percentile } from './bench.ts';

const ROOMS = 100;
const MORE_ROOMS = [200, 400, 600, 800, 1200, 1600, 2400];
const MOST_LATE_MS = 25;
const SECONDS = 10;

async function startProbed() {
  const limits = ['rooms', 'connections', 'per-address', 'joins'].map((limit) => `--max-${limit}=999999`);
  const child = fork(COMMAND, ['--port', '0', ...limits], {
    execArgv: ['--expose-gc', '--import', new URL('rooms-probe.js', import.meta.url).href],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const [url] = /http:\S+/.exec(String(await once(child.stdout, 'data')));
  async function ask(question: 'steps' | 'memory') {
    child.send(question);
    return (await once(child, 'message'))[0];
  }
  return { url, ask, stop: () => child.kill('SIGKILL') };
}

/** Each client turns four times a second, pings once and acknowledges each step, and the rooms start at moments of their own. */
async function play({ url, ask }, rooms: number, people: number) {
  const tables = [];
  while (tables.length < rooms) {
    const host = await create(url, { name: 'Player 1' });
    host.send('bots', 4 - people);
    const others = Array.from({ length: people - 1 }, () => join(url, host.code, { name: 'Player 2' }));
    tables.push([host, ...(await Promise.all(others))]);
  }
  for (const table of tables) {
    for (const client of table) {
      client.circle();
      client.onMessage = (type, body) => {
        if (type === 'step') client.send('seen', body[0]);
        if (type === 'step' && body[0] % 8 === 0) client.send('ping', performance.now());
      };
      client.send('ready', true);
    }
    await delay(1000 / rooms);
  }
  await tables.at(-1)[0].next('step');
  await ask('steps');
  await delay(SECONDS * 1000);
  const { lateness, bytesPerSecond, cores } = await ask('steps');
  const memory = await ask('memory');
  const guests = tables.flat();
  const isLost = (guest) =>
    !guest.room.connection.isOpen ||
    guest.all('room').some(({ members }) => members.some(({ isAway }) => isAway));
  const lost = guests.filter(isLost).length;
  await Promise.all(guests.map(({ room }) => room.connection.isOpen && room.leave()));

  const p99 = percentile(lateness, 0.99);
  // Rooms with bots spend some of their time between rounds.
  const wasBusy = lost === 0 && lateness.length > rooms * SECONDS * 8 * (people === 4 ? 0.9 : 0.5);
  const figure = `${p99.toFixed(1)} ms over ${lateness.length} steps, on ${Math.round(cores * 100)}% of a core`;
  return { figure, holds: wasBusy && p99 < MOST_LATE_MS, bytesPerSecond, memory };
}

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

export async function* rooms() {
  const server = await startProbed();
  try {
    const target = `under ${MOST_LATE_MS} ms`;
    const idle = await server.ask('memory');
    const { figure, holds, bytesPerSecond, memory } = await play(server, ROOMS, 4);
    yield { measure: `p99 step lateness, ${ROOMS} rooms of four clients`, figure, target, holds };
    yield {
      measure: 'Most sent to one client',
      figure: `${(bytesPerSecond / 1000).toFixed(2)} kB/s`,
      target: 'at most 2 kB/s',
      holds: bytesPerSecond <= 2000,
    };

    const withBots = await play(server, ROOMS, 1);
    yield { measure: `p99 step lateness, ${ROOMS} rooms of a client and three bots`, target, ...withBots };

    // The first crowd leaves compiled code behind. A leak would grow with each.
    const afterCrowd = async () => {
      await delay(2000);
      return (await server.ask('memory')).heapUsed;
    };
    const before = await afterCrowd();
    await play(server, ROOMS, 4);
    const after = await afterCrowd();
    yield {
      measure: 'Server heap: new, full, empty, empty after another crowd',
      figure: `${[idle.heapUsed, memory.heapUsed, before, after].map(megabytes).join(', ')} MB (${megabytes(memory.rss)} MB resident when full)`,
      target: 'within 5 MB of new, and the last two within 0.5 MB',
      holds: after - idle.heapUsed < 5e6 && after - before < 0.5e6,
    };

    let most = { rooms: holds ? ROOMS : 0, figure };
    let beyond = 'no more were tried';
    for (const more of MORE_ROOMS) {
      const result = await play(server, more, 4);
      if (!result.holds) {
        beyond = `${more} gave ${result.figure}`;
        break;
      }
      most = { rooms: more, figure: result.figure };
    }
    yield {
      measure: 'Most rooms on time, with their clients on the same machine',
      figure: `${most.rooms} (${most.figure}); ${beyond}`,
      target: `at least ${ROOMS}`,
      holds: most.rooms >= ROOMS,
    };
  } finally {
    server.stop();
  }
}
