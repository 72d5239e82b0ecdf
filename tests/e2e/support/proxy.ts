import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

export interface LineQuality {
  /** Each way, so a round trip is twice this. */
  delayMs?: number;
  /** Each chunk is early or late by up to half of this, and never overtakes another. */
  jitterMs?: number;
}

/** A line to a server on loopback that a test can slow down, cut or silence. It carries plain TCP. */
export async function startProxy(target: string, firstQuality: LineQuality = {}) {
  const { hostname, port, pathname } = new URL(target);
  const sockets = new Set<Socket>();
  const callers = new WeakSet<Socket>();
  const silenced = new WeakSet<Socket>();
  let quality = firstQuality;
  let state: 'up' | 'cut' | 'silent' = 'up';

  const stalls = { up: undefined, down: undefined };

  function carry(from: Socket, to: Socket, way: 'up' | 'down') {
    let queue = Promise.resolve();
    function later(deliver: () => void) {
      const { delayMs = 0, jitterMs = 0 } = quality;
      const dueAt = performance.now() + delayMs + (Math.random() - 0.5) * jitterMs;
      queue = queue.then(async () => {
        const waitMs = dueAt - performance.now();
        if (waitMs > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
        await stalls[way];
        if (!silenced.has(from)) deliver();
      });
    }
    sockets.add(from);
    if (state === 'silent') silenced.add(from);
    from.setNoDelay(true);
    from.on('data', (chunk) => later(() => to.writable && to.write(chunk)));
    from.on('error', () => {});
    from.on('close', () => {
      sockets.delete(from);
      later(() => to.end());
    });
  }

  const server = createServer((near) => {
    if (state === 'cut') return void near.destroy();
    callers.add(near);
    const far = connect(Number(port), hostname);
    carry(near, far, 'up');
    carry(far, near, 'down');
  });
  server.listen(0, '127.0.0.1');
  await once(server, 'listening');

  function cut() {
    state = 'cut';
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: `http://127.0.0.1:${server.address().port}${pathname}`,
    setQuality(next: LineQuality) {
      quality = next;
    },
    /** Both ends see their connections close, and new ones are refused. */
    cut,
    /** Nothing gets through and nothing closes, as in a tunnel. */
    silence() {
      state = 'silent';
      for (const socket of sockets) silenced.add(socket);
    },
    /** Holds back all that goes `up` to the server or `down` from it, as TCP does. Gives the way to let it through. */
    stall(ways: ('up' | 'down')[]) {
      let resume: () => void;
      const resumed = new Promise((resolve) => {
        resume = resolve;
      });
      for (const way of ways) stalls[way] = resumed;
      return resume;
    },
    /** New connections work again. Silenced ones end for the caller, and the server never hears of it. */
    mend() {
      state = 'up';
      for (const socket of sockets) if (callers.has(socket) && silenced.has(socket)) socket.destroy();
    },
    stop() {
      cut();
      server.close();
    },
  };
}
