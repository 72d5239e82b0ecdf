import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { pathOf, WEBKIT_DRIVER, XVFB_RUN } from '../../../scripts/programs.ts';
import type { Browser } from './browser.ts';

/** WebDriver's code points for the keys that have no character. */
const KEYS = {
  Enter: '\uE007',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** The driver cannot pick a port and say which. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startDriver() {
  const [xvfbRun, driverPath, port] = [pathOf(XVFB_RUN), pathOf(WEBKIT_DRIVER), await freePort()];
  const home = mkdtempSync(join(tmpdir(), 'snake-webkit-'));
  const { WAYLAND_DISPLAY: _, ...env } = process.env;
  // A process group of its own, so that the display, the driver and the browser all end together.
  const child = spawn(xvfbRun, ['--auto-servernum', driverPath, `--port=${port}`], {
    detached: true,
    env: { ...env, HOME: home, TMPDIR: home },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  const exited = once(child, 'exit');

  return {
    log: () => log,
    async send(method: string, path: string, body?: object) {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebKit refused ${method} ${path}: ${value.error}: ${value.message}`);
      return value;
    },
    async stop() {
      if (child.exitCode === null) process.kill(-child.pid);
      await exited;
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** WebKitGTK's MiniBrowser on a virtual display, over WebDriver. */
export async function launchWebKit(): Promise<Browser> {
  const driver = await startDriver();
  let session: string;
  try {
    await vi.waitFor(() => driver.send('GET', '/status'), { timeout: 30_000 });
    session = `/session/${(await driver.send('POST', '/session', { capabilities: {} })).sessionId}`;
  } catch (cause) {
    await driver.stop();
    throw new Error(`WebKit did not start.\n${driver.log()}`, { cause });
  }
  const post = (path: string, body = {}) => driver.send('POST', session + path, body);

  return {
    goto: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    evaluate: (expression) => post('/execute/sync', { script: `return (${expression})`, args: [] }),
    press(key) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }));
      return post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    async click(xpath) {
      const [element] = Object.values(await post('/element', { using: 'xpath', value: xpath }));
      await post(`/element/${element}/click`);
    },
    screenshot: async () => Buffer.from(await driver.send('GET', `${session}/screenshot`), 'base64'),
    quit: () => driver.send('DELETE', session).finally(driver.stop),
  };
}
