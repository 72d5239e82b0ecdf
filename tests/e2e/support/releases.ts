import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import type { Player } from './player.ts';
import { test as base, expect } from './test.ts';

/** Changes the script and the styles of the second part. The first names them, so every hash changes. */
const nextChanges = {
  name: 'next-release',
  enforce: 'pre',
  transform(code: string, id: string) {
    if (id.endsWith('/src/app/deferred.ts')) return `${code}\nwindow.release = 'next';`;
    if (id.endsWith('/styles/shared.css')) return `${code}\nhtml { --release: next }`;
  },
};

export const test = base.extend<object, { nextRelease: string }>({
  /** The folder of a second real build. It lies among the results, which each run begins by clearing. */
  nextRelease: [
    async ({ browserName: _ }, use, { project, workerIndex }) => {
      const folder = join(project.outputDir, 'next-release');
      if (!existsSync(folder)) {
        const outDir = `${folder}-${workerIndex}`;
        await build({ logLevel: 'warn', plugins: [nextChanges], build: { outDir } });
        // Another worker may have finished first.
        if (!existsSync(folder)) renameSync(outDir, folder);
      }
      await use(folder);
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

export const releaseOf = ({ page }: Player) => page.evaluate(() => window.release ?? 'first');

export const expectOfflineReady = ({ page }: Player) =>
  expect(page.getByText('Ready to play offline.')).toBeVisible();

/** A headless browser has no front, so the event is made by hand. The rest is real. */
export async function comeBackToRelease({ page }: Player, event = 'focus') {
  await page.evaluate(
    (type) => (type === 'visibilitychange' ? document : window).dispatchEvent(new Event(type)),
    event,
  );
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting))
    .toBe(true);
}

export async function pressUpdate(player: Player) {
  await Promise.all([player.page.waitForEvent('load'), player.button('Update').click()]);
  await player.loaded();
  expect(await releaseOf(player)).toBe('next');
}
