import { readFileSync } from 'node:fs';
import { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

test('a score, its name and a changed setting are in IndexedDB after the browser restarts', async ({
  profile,
}) => {
  let player = await profile.launch();
  await player.open('?mode=rush');
  await player.eat(1);
  const score = await player.crash();
  const { tick, snakes } = await player.state();
  await player.page.getByLabel('Name').fill('小明');
  await player.openMenu('Settings');
  await player.choose('D-pad', 'On');
  await expect.poll(async () => (await player.records()).settings.values.dpad).toBe('on');
  await player.page.evaluate(() => localStorage.clear());
  await profile.quit();

  player = await profile.launch();
  await player.open();
  expect(await player.scores()).toEqual([{ mode: 'rush', name: '小明', score }]);
  const [, table] = Object.entries(await player.records()).find(([key]) => key.startsWith('scores:'));
  expect(table).toMatchObject({
    version: 1,
    scores: [{ length: snakes[0].body.length, timeMs: tick * 200, date: expect.any(Number) }],
  });
  await expect(player.page.locator('[data-direction=up]')).toBeVisible();
  expect((await player.state()).mode).toBe('rush');
  await player.eat(1);
  await player.crash();
  expect((await player.scores()).map(({ name }) => name)).toEqual(['小明', '小明']);
});

test('two tabs each finish a game, and both scores are in the table', async ({
  player,
  context,
  address,
}) => {
  const other = new Player(await context.newPage(), address);
  for (const each of [player, other]) await each.open();
  for (const each of [player, other]) {
    await each.eat(1);
    await each.crash();
  }
  await expect.poll(player.scores).toHaveLength(2);
});

test('a name stays text', async ({ player, page }) => {
  await player.open();
  await player.eat(1);
  await player.crash();
  await page.getByLabel('Name').fill('<img src=x onerror=alert(1)>');
  await player.button('Scores').click();
  await expect(page.locator('.scores bdi')).toHaveText('<img src=x onerr');
});

test('without IndexedDB the game plays, and says that scores are not being kept', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await player.open();
  await expect(page.getByText('not keeping your scores')).toBeVisible();
  await player.button('Dismiss').click();
  await player.eat(1);
  await player.crash();
  expect(await player.scores()).toHaveLength(1);
  await expect(page.getByText('not keeping your scores')).toBeHidden();
});

test('the records of format version 1 open whole', async ({ player, page }) => {
  await player.open();
  await player.records(JSON.parse(readFileSync('tests/fixtures/records-v1.json', 'utf8')));
  await player.reload();
  expect(await player.scores()).toEqual([
    { mode: 'classic', name: '小明', score: 40 },
    { mode: 'stages', name: '小明', score: 9 },
  ]);
  expect(await player.state()).toMatchObject({
    screen: 'paused',
    mode: 'wrap',
    tick: 120,
    snakes: [{ score: 20 }],
  });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'night');
  expect(Object.keys(await player.records()).filter((key) => key.startsWith('aside:'))).toEqual([]);
});
