import { PHONE, Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

// Chromium with stand-ins for what iOS is documented or reported to do. None of it has run on an iPhone.
test.use(PHONE);

const WATCH_AUDIO = `window.contexts = [];
  window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this); } };`;

/** `refusals` are the names of the errors with which the sheet answers first. */
const shareSheet = (standalone: boolean, refusals: string[] = []) => `{
  const refusals = ${JSON.stringify(refusals)};
  navigator.standalone = ${standalone};
  navigator.canShare = () => true;
  navigator.share = async (data) => {
    if (refusals.length > 0) throw new DOMException('', refusals.shift());
    window.shared = data;
  };
}`;
const sharedFile = (page) => () => page.evaluate('window.shared?.files[0].name');

test('the wake lock is asked for until it holds, and again when it is taken away', async ({
  player,
  page,
}) => {
  await page.addInitScript(`window.locks = [];
    navigator.wakeLock.request = async () => {
      if (!window.isAllowed) throw new DOMException('', 'NotAllowedError');
      locks.push({ released: false, async release() { this.released = true; } });
      return locks.at(-1);
    }`);
  const held = () => page.evaluate('locks.filter(({ released }) => !released).length');
  await player.open();
  await player.swipe('left');
  await player.expectScreen('running');
  await page.evaluate('isAllowed = true');
  await player.tapPad('up');
  await expect.poll(held).toBe(1);
  await page.evaluate('locks[0].release()');
  await player.tapPad('right');
  await expect.poll(held).toBe(1);
  await player.press('p');
  await expect.poll(held).toBe(0);
});

const AFTER_A_CALL = {
  'whose clock stands still': `Object.defineProperty(contexts[0], 'currentTime', { value: 1 }); 0`,
  'that was interrupted': `Object.defineProperty(contexts[0], 'state', { value: 'interrupted', configurable: true });
    contexts[0].dispatchEvent(new Event('statechange'));
    delete contexts[0].state`,
};

for (const [kind, script] of Object.entries(AFTER_A_CALL)) {
  test(`an audio context ${kind} is replaced`, async ({ player, page }) => {
    await page.addInitScript(WATCH_AUDIO);
    await player.open();
    await player.eat(2);
    const states = () => page.evaluate('contexts.map(({ state }) => state)');
    await expect.poll(states).toEqual(['running']);
    await page.evaluate(script);
    await expect.poll(() => player.press('Shift').then(states)).toEqual(['closed', 'running']);
  });
}

test('the mute switch silences the game, but not play by ear', async ({ player, page }) => {
  await page.addInitScript(`navigator.audioSession = { type: 'auto' }`);
  await player.open();
  await player.openMenu('Settings');
  const byEar = page.getByRole('checkbox', { name: /by ear/i });
  await byEar.check();
  expect(await page.evaluate('navigator.audioSession.type')).toBe('playback');
  await byEar.uncheck();
  expect(await page.evaluate('navigator.audioSession.type')).toBe('auto');
});

test('the installed app hands a backup and snake.html to the share sheet', async ({ player, page }) => {
  await page.addInitScript(shareSheet(true, ['NotAllowedError']));
  await player.open();
  await player.openMenu('Settings');
  await player.button('Save a backup').tap();
  await expect(page.getByText('The file is ready. Press the button again')).toBeInViewport();
  await player.button('Save a backup').tap();
  await expect.poll(sharedFile(page)).toMatch(/^snake-backup-.*\.json$/);
  await expect(page.getByText('The file is ready.')).toBeHidden();
  await player.button('Download').tap();
  await expect.poll(sharedFile(page)).toBe('snake.html');
});

test('before everything is erased, a backup that could not be saved says so', async ({ player, page }) => {
  await page.addInitScript(shareSheet(true, ['DataError']));
  await player.open();
  await player.openMenu('Settings');
  await player.button('Erase everything').tap();
  await player.button('Save a backup first').tap();
  await expect(page.getByText('This app could not save the file.')).toBeInViewport();
});

test('a download is not claimed to have worked', async ({ player, page }) => {
  await player.open();
  await player.openMenu('Settings');
  await Promise.all([page.waitForEvent('download'), player.button('Save a backup').tap()]);
  await expect(page.getByText('Look for the file in your downloads. If it is not there')).toBeInViewport();
});

test('what was played in Safari is carried into the installed app', async ({
  player,
  page,
  browser,
  address,
}) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  await page.context().grantPermissions(permissions);
  await page.addInitScript('navigator.standalone = false');
  await player.open();
  await player.eat(2);
  const score = await player.crash();
  await player.run(2500, 4);
  await player.openMenu('Settings');
  const steps = page.locator('.install', { hasText: 'The app starts empty' });
  await steps.getByRole('button', { name: 'Copy everything' }).tap();
  await expect(steps).toContainText('Copied.');

  const app = new Player(await browser.newPage({ ...PHONE, permissions, locale: 'en-GB' }), address);
  await app.page.addInitScript('navigator.standalone = true');
  await app.open();
  await app.button('Paste a backup').tap();
  await app.button('Import').click();
  await expect.poll(app.scores).toMatchObject([{ score }]);
  await app.reload();
  await expect(app.page.getByText('Played in the browser before?')).toBeHidden();
  await app.page.close();
});
