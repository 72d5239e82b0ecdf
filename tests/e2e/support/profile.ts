import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium } from '@playwright/test';
import { launchOptions } from '../../../scripts/chromium.ts';
import { Player } from './player.ts';

/** A browser profile on disk, which outlives the browsers that use it. */
export function createProfile(address: string) {
  const folder = mkdtempSync(join(tmpdir(), 'snake-profile-'));
  let context: BrowserContext | undefined;

  async function quit() {
    await context?.close();
    context = undefined;
  }

  return {
    quit,
    async launch(at = address) {
      context = await chromium.launchPersistentContext(folder, launchOptions());
      return new Player(context.pages()[0], at);
    },
    /** As a phone does it: every process of this browser at once, with no warning. */
    async kill() {
      const devtools = await context.browser().newBrowserCDPSession();
      const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
      const closed = context.waitForEvent('close');
      // The browser leads its own process group.
      process.kill(-processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
      await closed;
      context = undefined;
    },
    async remove() {
      await quit();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
