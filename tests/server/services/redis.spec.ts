import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { COMMAND } from '../../e2e/support/server.ts';
import { create, join, quick, startDuel } from '../support/client.ts';
import { freePort, snake, startRedis } from '../support/processes.ts';

async function twoProcesses() {
  const port = await freePort();
  const stopRedis = await startRedis(port);
  const flags = `--redis redis://127.0.0.1:${port}`;
  return { port, stopRedis, a: await snake(flags), b: await snake(flags) };
}

test('two processes share their rooms, and one plays on when the other is killed', async () => {
  const { a, b } = await twoProcesses();
  const [survivors, stranded] = await Promise.all([startDuel(a.url, b.url), startDuel(b.url, a.url)]);
  for (const client of [...survivors, ...stranded]) client.circle();
  const lobby = await create(b.url);
  const seeker = await quick(b.url);
  expect((await quick(a.url)).code).toBe(seeker.code);
  await stranded[1].next('step');

  await b.stop();
  for (const client of stranded) expect(await client.closed).toBe(1006);
  const [again] = await Promise.all([
    quick(a.url),
    expect(join(a.url, lobby.code)).rejects.toThrow('noSuchRoom'),
    expect(stranded[1].reconnect()).rejects.toThrow('noSuchRoom'),
  ]);
  expect(again.code).not.toBe(seeker.code);

  await survivors[1].drop();
  const back = await survivors[1].reconnect(a.url);
  survivors[0].stopSteering();
  const { digest } = await back.next('end');
  expect([back.digest(), a.complaints()]).toEqual([digest, '']);
});

test('a process that stops takes its rooms off the list', async () => {
  const { a, b } = await twoProcesses();
  const seeker = await quick(b.url);
  await seeker.heard();
  b.child.kill();
  expect([await seeker.next('farewell'), await b.exited]).toEqual(['closing', [0, null]]);
  await expect(join(a.url, seeker.code)).rejects.toThrow('noSuchRoom');
});

test('rooms play on without Redis, and are found again when it is back', async () => {
  const { a, b, port, stopRedis } = await twoProcesses();
  const lobby = await create(a.url);
  const [ann] = await startDuel(a.url, b.url);
  await stopRedis();
  await expect(create(b.url)).rejects.toThrow('closing');
  await ann.next('end');
  await startRedis(port);
  await expect.poll(() => join(b.url, lobby.code).then(({ code }) => code, String)).toBe(lobby.code);
  expect(a.complaints()).toMatch(/^snake: Lost Redis.*\nsnake: Redis at .* is back.\n$/);
});

test('a wrong password gets one line', async () => {
  const port = await freePort();
  await startRedis(port, '--requirepass', 'right');
  const args = [COMMAND, '--port', '0', '--redis', `redis://:wrong@127.0.0.1:${port}`];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^snake: Cannot use Redis at 127.0.0.1:\d+: WRONGPASS.*\n$/),
  });
});
