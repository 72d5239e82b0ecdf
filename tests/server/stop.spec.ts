import { expect, test } from 'vitest';
import { create, startDuel } from './support/client.ts';
import { snake } from './support/processes.ts';

async function stopInRound() {
  const server = await snake();
  const waiting = await create(server.url);
  const [ann, bo] = await startDuel(server.url);
  for (const client of [ann, bo]) client.circle();
  await ann.next('step');
  server.child.kill('SIGTERM');
  expect(await waiting.next('farewell')).toBe('closing');
  return { server, ann, bo };
}

test('a stop signal lets a running round end, and lets in only those who come back to it', async () => {
  const { server, ann, bo } = await stopInRound();
  const health = await fetch(`${server.url}health`);
  expect([health.status, (await health.json()).status]).toEqual([503, 'closing']);
  await expect(create(server.url)).rejects.toThrow('closing');
  await bo.drop();
  const back = await bo.reconnect();
  await back.next('step');
  ann.stopSteering();
  for (const client of [ann, back]) {
    const { digest } = await client.next('end');
    expect([client.digest(), await client.next('farewell'), await client.closed]).toEqual([
      digest,
      'closing',
      4001,
    ]);
  }
  expect([await server.exited, server.complaints()]).toEqual([[0, null], '']);
});

test('a second signal stops it at once', async () => {
  const { server, ann } = await stopInRound();
  await ann.heard();
  // Sooner than this it would be taken for an echo of the first.
  const [tick] = ann.all('step').at(-1);
  await ann.next('step', ([later]) => later > tick + 5);
  server.child.kill('SIGINT');
  await ann.next('farewell');
  expect([await server.exited, ann.all('end')]).toEqual([[0, null], []]);
});

test('with no round running it says farewell and stops', async () => {
  const server = await snake();
  const ann = await create(server.url);
  await ann.heard();
  server.child.kill('SIGINT');
  expect([await ann.next('farewell'), await server.exited]).toEqual(['closing', [0, null]]);
});
