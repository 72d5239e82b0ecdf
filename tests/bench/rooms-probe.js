// Is loaded into the `snake` command, and tells the benchmark what has happened since it last asked.
import { subscribe } from 'node:diagnostics_channel';

let lateness = [];
let cpu = process.cpuUsage();
let since = performance.now();
/** With the bytes that each had been sent. */
const sockets = new Map();

subscribe('snake:step-lateness', (ms) => lateness.push(ms));
subscribe('net.server.socket', ({ socket }) => {
  sockets.set(socket, 0);
  socket.once('close', () => sockets.delete(socket));
});

process.on('message', (question) => {
  if (question === 'memory') {
    globalThis.gc();
    process.send(process.memoryUsage());
    return;
  }
  const seconds = (performance.now() - since) / 1000;
  const { user, system } = process.cpuUsage(cpu);
  const bytes = Math.max(...[...sockets].map(([socket, before]) => socket.bytesWritten - before));
  process.send({ lateness, bytesPerSecond: bytes / seconds, cores: (user + system) / 1e6 / seconds });
  for (const socket of sockets.keys()) sockets.set(socket, socket.bytesWritten);
  lateness = [];
  cpu = process.cpuUsage();
  since = performance.now();
});
