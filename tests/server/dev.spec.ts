import { Client } from '@colyseus/sdk';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { PROTOCOL_VERSION } from '../../src/online/protocol.ts';

test('the development server has the game and rooms at one address, also after a restart', async () => {
  const vite = await createServer({
    logLevel: 'warn',
    server: { host: '127.0.0.1', port: 0, watch: null, preTransformRequests: false },
    optimizeDeps: { noDiscovery: true },
  });
  onTestFinished(() => vite.close());

  for (const start of [() => vite.listen(), () => vite.restart()]) {
    await start();
    const { origin } = new URL(vite.resolvedUrls.local[0]);
    expect(await (await fetch(origin)).text()).toContain('/@vite/client');
    const health = await fetch(`${origin}/health`, { headers: { origin } });
    expect(await health.json()).toMatchObject({ status: 'ok', allowsOrigin: true });

    const room = await new Client(origin).create('private', { protocol: PROTOCOL_VERSION, name: 'Ann' });
    const view = await new Promise((resolve) => room.onMessage('room', resolve));
    expect(view).toMatchObject({ code: room.roomId, members: [{ name: 'Ann' }] });
    await room.leave();
  }
});
