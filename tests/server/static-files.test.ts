import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { serveFiles } from '../../src/server/http/static-files';

/** The statuses for requests that are all sent before the first is answered. */
async function statusesOf(count: number) {
  const server = createServer(serveFiles('public')).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const socket = connect(server.address().port, '127.0.0.1');
  const request = (connection) =>
    `GET /icons/icon.svg HTTP/1.1\r\nHost: x\r\nConnection: ${connection}\r\n\r\n`;
  socket.write(request('keep-alive').repeat(count - 1) + request('close'));
  return [...(await text(socket)).matchAll(/HTTP\/1\.1 (\d+)/g)].map(([, status]) => Number(status));
}

test('a request that comes before the last response has finished is served after it', async () => {
  expect(await statusesOf(2)).toEqual([200, 200]);
});

test('a longer queue is refused', async () => {
  expect(await statusesOf(5)).toEqual([200, 200, 503]);
});
