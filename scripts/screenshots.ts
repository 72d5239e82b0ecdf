import { mkdirSync, writeFileSync } from 'node:fs';
import { type BrowserContextOptions, chromium } from '@playwright/test';
import { PHONE, Player } from '../tests/e2e/support/player.ts';
import { startSnake } from '../tests/e2e/support/server.ts';
import { launchOptions } from './chromium.ts';

const server = await startSnake();
const browser = await chromium.launch(launchOptions());

/** Plays the built game, always the same way, and photographs it a few steps after a meal. */
async function photograph(device: BrowserContextOptions, theme: string, menu?: string): Promise<Buffer> {
  const page = await browser.newPage(device);
  const player = new Player(page, server.url);
  await player.open();
  await player.openMenu('Settings');
  await player.choose('Theme', theme);
  await player.press('Escape');
  await player.eat(19);
  await player.step();
  await player.run(100);
  if (menu) await player.openMenu(menu);
  await page.mouse.move(0, 0);
  await page.evaluate('document.activeElement.blur()');
  const picture = await page.screenshot({ animations: 'disabled' });
  await page.close();
  return picture;
}

const game = await photograph(PHONE, 'Garden');
const modes = await photograph(PHONE, 'Garden', 'Play');
mkdirSync('public/screenshots', { recursive: true });
writeFileSync('public/screenshots/phone-game.png', game);
writeFileSync('public/screenshots/phone-modes.png', modes);
writeFileSync(
  'public/screenshots/desktop-game.png',
  await photograph({ viewport: { width: 1280, height: 800 } }, 'Night'),
);

const row = [game, await photograph(PHONE, 'Night'), modes, await photograph(PHONE, 'LCD')];
const sheet = await browser.newPage({ viewport: { width: 1200, height: 628 } });
await sheet.setContent(`<body style="margin: 0; display: flex; gap: 13px">
  ${row.map((png) => `<img style="height: 628px; border-radius: 22px" src="data:image/png;base64,${png.toString('base64')}">`).join('')}`);
await sheet.screenshot({ path: 'docs/screenshot.png', omitBackground: true });

await browser.close();
await server.stop();
