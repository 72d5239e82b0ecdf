import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import type { Player } from './player.ts';

export const FIRST_LOAD_BUDGET = 35_000;

/**
 * Lets the browser have only the page and the files that its own markup names, which is two round trips,
 * and shows that a swipe then steers. Gives the gzipped size of what was fetched.
 */
export async function firstLoadSize(player: Player) {
  const page = readFileSync('dist/index.html', 'utf8');
  const fetched = [];
  await player.page.route('**/*', (route) => {
    const file = route.request().url().slice(player.address.length) || 'index.html';
    if (/^icons\/|webmanifest$/.test(file)) return route.continue();
    // Anything else is left waiting.
    if (file !== 'index.html' && !page.includes(`"./${file}"`)) return;
    fetched.push(file);
    return route.continue();
  });
  await player.page.goto(player.address, { waitUntil: 'commit' });
  await player.page.waitForFunction(() => window.snake);
  await player.swipe('right');
  await expect.poll(async () => (await player.snake()).heading).toBe('up');
  return fetched.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
}
