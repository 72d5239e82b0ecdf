import { readFileSync } from 'node:fs';
import { chooseBackup } from './support/backups.ts';
import {
  backupWith,
  MILLION,
  MILLION_SAVE,
  openLevelFile,
  SAWS,
  SAWS_RECORD,
} from './support/long-inputs.ts';
import { expect, test } from './support/test.ts';

test.setTimeout(180_000);

/** While it is on, every slice of long work finds its time used up at once, so that no test races the work. */
async function slowWork(page, isOn: boolean) {
  await page.evaluate((on) => sessionStorage.setItem('slow', on ? '1' : ''), isOn);
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { now } = Date;
    let ahead = 0;
    Date.now = () => {
      if (sessionStorage.getItem('slow')) ahead += 10;
      return now() + ahead;
    };
  }),
);

const loading = (page) => page.getByRole('progressbar', { name: 'Loading the game…' }).last();
const expectTick = (player, tick) =>
  expect.poll(async () => (await player.state()).tick, { timeout: 90_000 }).toBe(tick);

async function startWithLongSave(player) {
  await player.open(`?mode=${MILLION.mode}`);
  await player.records({ [`save:${MILLION.mode}`]: MILLION_SAVE });
  await player.page.evaluate(
    ([key, save]) => localStorage.setItem(key, JSON.stringify(save)),
    [`snake:save:${MILLION.mode}`, MILLION_SAVE],
  );
  await slowWork(player.page, true);
  await player.reload();
  await expect(loading(player.page)).toBeVisible();
}

test('a million-step link is checked, and practised from near its end, with progress and Cancel', async ({
  player,
  page,
}) => {
  await player.open();
  await slowWork(page, true);
  await page.evaluate((code) => location.assign(`#snake=${code}`), MILLION_SAVE.code);
  await expect(page.getByRole('progressbar', { name: 'Checking the game…' })).toBeVisible();
  await slowWork(page, false);
  await player.button('Watch').click();
  await page.getByRole('slider', { name: 'Position' }).fill('999990');
  await slowWork(page, true);
  await player.button('Practise from here').click();
  await expect(loading(page)).toBeVisible();
  await player.button('Cancel').last().click();
  await expect(loading(page)).toBeHidden();
  expect(await player.state()).toMatchObject({ screen: 'menu', tick: 0 });
  await slowWork(page, false);
  await player.button('Practise from here').click();
  await expectTick(player, 999_990);
  expect(await player.screen()).toBe('ready');
});

test('the start does not wait for a long save, which comes when it has loaded', async ({ player, page }) => {
  await startWithLongSave(player);
  expect(await player.state()).toMatchObject({ screen: 'ready', tick: 0 });
  await slowWork(page, false);
  await expectTick(player, 1_000_000);
  expect(await player.screen()).toBe('paused');
  await expect(loading(page)).toBeHidden();
});

test('a game that starts while a long save loads takes its slot only if the player says so', async ({
  player,
  page,
}) => {
  const savedId = async () => (await player.records())[`save:${MILLION.mode}`].id;
  await startWithLongSave(player);
  await player.press('Space');
  await slowWork(page, false);
  await player.step(3);
  await player.press('Space');
  await expect(page.getByText('Your unfinished game in this mode is kept')).toBeVisible();
  await expect(loading(page)).toBeHidden();
  expect([await savedId(), (await player.state()).tick]).toEqual([MILLION_SAVE.id, 3]);

  await player.button('Keep this one').click();
  await expect.poll(savedId, { timeout: 90_000 }).not.toBe(MILLION_SAVE.id);
  const played = async () => Object.values(await player.records()).flatMap(({ games = [] }) => games);
  await expect.poll(played).toMatchObject([{ id: MILLION_SAVE.id, steps: 1_000_000 }]);
});

test('a level with 64 saws and a long proof is checked with progress and Cancel, and opens without the proof', async ({
  player,
  page,
}) => {
  await player.open();
  await player.openMenu();
  await player.button(/^Your levels/).click();
  await slowWork(page, true);
  await openLevelFile(player, SAWS);
  await expect(page.getByRole('progressbar', { name: 'Checking the winning moves…' })).toBeVisible();
  await player.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  const levels = async () =>
    Object.entries(await player.records()).flatMap(([key, { level }]) =>
      key.startsWith('level:') ? level : [],
    );
  expect(await levels()).toEqual([]);
  await slowWork(page, false);
  await openLevelFile(player, SAWS);
  await expect.poll(levels, { timeout: 90_000 }).toMatchObject([{ title: 'Saw Hall', proof: '' }]);
});

test('the check of a backup with such a level can be cancelled', async ({ player, page }) => {
  await player.open();
  await player.openMenu('Settings');
  await slowWork(page, true);
  const sheet = await chooseBackup(player, backupWith({ 'level:saws': SAWS_RECORD }));
  await expect.poll(() => sheet.getByRole('progressbar').evaluate((bar) => bar.value)).toBe(0.5);
  await player.button('Cancel').click();
  await expect(sheet).toBeHidden();
  expect(await player.records()).not.toHaveProperty('level:saws');
});

test('the reason for refusing a file is in view below a long list of levels', async ({ player, page }) => {
  const own = JSON.parse(readFileSync('tests/fixtures/records-v1.json', 'utf8'))['level:first'];
  await player.open();
  const titled = (title) => [`level:${title}`, { ...own, level: { ...own.level, title } }];
  await player.records(Object.fromEntries(Array.from({ length: 30 }, (_, index) => titled(`No${index}`))));
  await player.openMenu();
  await player.button(/^Your levels/).click();
  await expect(player.button(/^No29/)).toBeAttached();
  await openLevelFile(player, 'milk, eggs');
  await expect(page.getByRole('alert').filter({ hasText: 'A level file starts with' })).toBeInViewport({
    ratio: 1,
  });
});
