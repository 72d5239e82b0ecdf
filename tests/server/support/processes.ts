import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { type Program, pathOf, REDIS } from '../../../scripts/programs.ts';
import { startSnake } from '../../e2e/support/server.ts';

/** The built command, for the length of a test. */
export async function snake(flags = '') {
  const server = await startSnake(['--port', '0', ...flags.split(' ').filter(Boolean)]);
  onTestFinished(server.stop);
  return server;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function isListening(port: number) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Runs a program for the length of a test, and waits until it listens. Returns a way to stop it sooner. */
export async function service(program: Program, args: string[], port: number) {
  const child = spawn(pathOf(program), args, { stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = once(child, 'exit');
  async function stop() {
    child.kill();
    await exited;
  }
  onTestFinished(stop);
  await expect.poll(() => isListening(port)).toBe(true);
  return stop;
}

export const startRedis = (port: number, ...more: string[]) =>
  service(REDIS, ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', ...more], port);
