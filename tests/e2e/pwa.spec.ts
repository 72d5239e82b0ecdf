import { appendFileSync, readFileSync } from 'node:fs';
import { Player } from './support/player.ts';
import { startSnake } from './support/server.ts';
import { expect, test } from './support/test.ts';

const precached = (player) => player.page.evaluate(async () => void (await navigator.serviceWorker.ready));

test('it says when it is ready offline, and plays again after the server has been stopped', async ({
  profile,
}) => {
  const server = await startSnake();
  let player = await profile.launch(server.url);
  await player.open();
  await expect(player.page.getByText('Ready to play offline.')).toBeVisible();
  await player.send('Network.clearBrowserCache');
  await server.stop();
  await profile.quit();

  player = await profile.launch(server.url);
  await player.open('?mode=turbo&from=offline');
  await player.eat(1);
  await player.crash();
  await player.openMenu('Scores');
  await expect(player.page.getByRole('listitem')).toHaveCount(1);
});

test('under a path, Chromium finds no installability error and every picture loads', async ({
  profile,
  host,
}) => {
  const player = await profile.launch(host.url);
  await player.open();
  await precached(player);
  expect(await player.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { url, errors, data } = await player.send('Page.getAppManifest');
  expect([url, errors]).toEqual([`${host.url}manifest.webmanifest`, []]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject(JSON.parse(readFileSync('manifest.webmanifest', 'utf8')));
  const apple = await player.page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes } of [
    ...manifest.icons,
    ...manifest.screenshots,
    { src: apple, sizes: '180x180' },
  ]) {
    const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('a launcher that crops the maskable icon to a circle leaves the snake whole', async ({
  player,
  page,
}) => {
  await player.open();
  const reach = await page.evaluate(async () => {
    const icon = await createImageBitmap(await (await fetch('icons/maskable-512.png')).blob());
    const context = new OffscreenCanvas(512, 512).getContext('2d');
    context.drawImage(icon, 0, 0);
    const { data } = context.getImageData(0, 0, 512, 512);
    let farthest = 0;
    for (let pixel = 0; pixel < 512 * 512; pixel++) {
      const isFloor = data[pixel * 4 + 1] > 215;
      if (!isFloor) farthest = Math.max(farthest, Math.hypot((pixel % 512) - 256, (pixel >> 9) - 256));
    }
    return farthest / 512;
  });
  expect(reach).toBeGreaterThan(0.3);
  expect(reach).toBeLessThanOrEqual(0.4);
});

test("the install button shows the browser's prompt, and goes when the app is installed", async ({
  player,
  page,
}) => {
  await player.open();
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await player.openMenu('Settings');
  await player.button('Install').click();
  await expect(page.getByText('Keep Snake on your home screen')).toBeHidden();
});

test('a release that arrives in a game is offered after it, and leaves another tab alone', async ({
  page,
  context,
  host,
}) => {
  const player = new Player(page, host.url);
  const other = new Player(await context.newPage(), host.url);
  await player.open();
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
  await other.open('?mode=wrap');
  for (const each of [player, other]) await each.press('ArrowUp');
  await player.step();

  appendFileSync(`${host.folder}/sw.js`, '\n// the next release');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);
  await expect(player.button('Update')).toBeHidden();
  await player.press('p');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(player.button('Update')).toBeHidden();
  await player.press('p');
  await player.crash();

  await Promise.all([page.waitForEvent('load'), player.button('Update').click()]);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
  expect(await other.screen()).toBe('running');
});
