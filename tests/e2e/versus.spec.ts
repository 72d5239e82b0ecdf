import { plugPad } from './support/gamepad.ts';
import { PHONE } from './support/player.ts';
import { expect, test } from './support/test.ts';

const headings = async (player) => (await player.state()).snakes.map(({ heading }) => heading);

async function seat(player, ...others: string[]) {
  await player.openMenu();
  await player.button(/^Versus/).click();
  await player.choose('Snakes', String(others.length + 1));
  for (const [index, driver] of others.entries()) await player.choose(`Snake ${index + 2}`, driver);
  await player.page.getByRole('dialog', { name: 'Versus' }).getByRole('button', { name: 'Play' }).click();
}

test('two people share a keyboard through a match and a rematch, and the solo game waits', async ({
  player,
  page,
}) => {
  await player.open();
  await player.eat(1);
  await seat(player, 'Person');
  expect(await player.state()).toMatchObject({ mode: 'versus', screen: 'ready' });

  for (const round of [1, 2, 3]) {
    await player.press('w', 'ArrowUp', 'ArrowLeft');
    await player.step();
    expect(await headings(player)).toEqual(['up', 'up']);
    await player.step(20);
    await expect(page.getByRole('dialog')).toContainText(
      round < 3 ? /Player 2. takes the round/ : /Player 2. wins the match/,
    );
    await expect(page.getByRole('dialog').getByRole('img').last()).toHaveAccessibleName(
      new RegExp(`^${round} round`),
    );
    await player.press('Space');
  }
  await expect(page.getByRole('img', { name: '0 rounds won' })).toHaveCount(2);
  expect(await player.scores()).toEqual([]);

  await player.reload();
  expect(await player.state()).toMatchObject({ mode: 'versus', screen: 'ready' });
  await player.openMenu();
  await player.button(/^Classic Eat/).click();
  expect(await player.state()).toMatchObject({ mode: 'classic', screen: 'paused', snakes: [{ score: 1 }] });
  await player.press('p', 'ArrowUp', 'ArrowLeft');
  expect((await player.headings(2)).join()).toMatch(/up|left/);
});

test('a link opens one person against a bot, which takes the round when the person crashes', async ({
  player,
  page,
}) => {
  await player.open('?mode=versus&seed=1');
  await player.press('ArrowUp');
  await player.step(2);
  await player.press('p');
  await player.expectScreen('paused');
  await player.press('p');
  await player.crash();
  await expect(page.getByRole('dialog')).toContainText(/Easy bot. takes the round/);
});

test('a gamepad steers its own snake, and unplugging it pauses', async ({ player, page }) => {
  await player.open();
  await seat(player, 'Person');
  const [first, second] = [await plugPad(page, 0), await plugPad(page, 1)];
  await second.press('down');
  await first.press('up');
  await player.step();
  expect(await headings(player)).toEqual(['up', 'down']);
  await first.unplug();
  await player.expectScreen('paused');
  await second.press('start', 'left');
  await player.step();
  expect(await headings(player)).toEqual(['up', 'left']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two people at opposite ends swipe at once, each in their half', async ({ player, page }) => {
    await player.open();
    await seat(player, 'Person', 'Hard');
    await expect(page.locator('#dpad')).toBeHidden();
    const [top, bottom] = [
      { x: 200, y: 250, id: 1 },
      { x: 200, y: 700, id: 2 },
    ];
    await player.touch('touchStart', top);
    await player.touch('touchStart', top, bottom);
    for (const gone of [15, 30])
      await player.touch('touchMove', { ...top, x: 200 - gone }, { ...bottom, x: 200 + gone });
    await player.touch('touchEnd');
    await player.step();
    // The board is turned, so the screen's left is its down.
    expect((await headings(player)).slice(0, 2)).toEqual(['down', 'up']);
  });
});
