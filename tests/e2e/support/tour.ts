import { expect } from '@playwright/test';
import type { Player } from './player.ts';

/** Plays a game of Classic from the ready screen, and then opens each screen once. */
export async function tourScreens(player: Player) {
  const { page } = player;
  const topTitle = () =>
    page
      .locator('dialog h2')
      .allTextContents()
      .then((titles) => titles.at(-1));

  async function visit(button: string | RegExp, inside = async () => {}) {
    const before = await topTitle();
    await player.button(button).click();
    await expect.poll(topTitle).not.toBe(before);
    await inside();
    await player.press('Escape');
    await expect.poll(topTitle).toBe(before);
  }

  await player.eat(1);
  await player.press('p');
  await expect(player.button('Leave')).toBeVisible();
  await player.press('p');
  await player.crash();
  await expect(player.button('Replay')).toBeVisible();
  await visit('Replay');
  await player.openMenu();
  await visit('Classic options');
  await visit(/^Campaign/, () => visit(/First Bite/));
  await visit('Your levels', () => visit('New level'));
  await visit('Watch the bot');
  await visit('Open a challenge');
  for (const name of ['Scores', 'Stats', 'Help', 'Settings']) {
    await page.getByRole('navigation').getByRole('button', { name }).click();
    await expect(page.getByRole('dialog', { name })).toBeVisible();
  }
  await visit('Erase everything');
  // The last of the styles has come, and been allowed.
  await expect(page.locator('.install').last()).toHaveCSS('display', 'flex');
}
