import { BACKUP } from './support/backups.ts';
import { ARROWS, PHONE } from './support/player.ts';
import { expect, test } from './support/test.ts';

const STEPWISE = 'Move only when I steer';

async function switchOn(player, ...switches: string[]) {
  await player.openMenu('Settings');
  for (const name of switches) await player.page.getByLabel(name, { exact: true }).check();
  await player.press('Escape');
}

/** Keeps all that the live region says, as a screen reader would hear it. */
async function listen(page) {
  await page.evaluate(() => {
    const region = document.querySelector('#narrator[aria-live]');
    window.heard = [];
    new MutationObserver(() => heard.push(region.textContent.trim())).observe(region, { childList: true });
  });
  return () => page.evaluate(() => heard.splice(0));
}

for (const [name, device] of [
  ['a desktop', {}],
  ['a phone, where the board is turned', PHONE],
]) {
  test.describe(`on ${name}`, () => {
    test.use(device);

    test('a player eats five foods and hears the end, by the live region alone', async ({ player, page }) => {
      await player.open('', { realTime: true });
      const hear = await listen(page);
      await switchOn(player, STEPWISE, 'Play by ear');
      expect((await hear()).join()).toMatch(/Classic .* L describes the surroundings\. Food \d/);
      await expect(page.getByRole('application', { name: 'Game board' })).toBeFocused();

      let words = '';
      while (!words.includes('Score 5.')) {
        await player.press('l');
        words = (await hear()).at(-1);
        const safe = [...words.matchAll(/Going (\w+): (?:\d|clear)/g)].map(([, way]) => way);
        const legs = [...words.matchAll(/(\d+) (up|right|down|left)/g)].map(([, , way]) => way);
        await player.press(ARROWS[legs.find((way) => safe.includes(way)) ?? safe[0]]);
        words = (await hear()).join();
        expect(words).not.toContain('Game over');
      }

      await player.press('l');
      const [, way, free] = /Going (\w+): (\d+) free cells?, then wall/.exec((await hear()).at(-1));
      await player.press(...Array(Number(free)).fill(ARROWS[way]));
      expect((await hear()).at(-1)).toContain(`Going ${way}: wall at once.`);
      await player.press(ARROWS[way]);
      const [{ score }] = await player.scores();
      expect(await hear()).toEqual([`Game over You hit the wall. Score ${score}.`]);
      await player.button('Scores').click();
      await expect(page.getByRole('combobox')).toHaveText('Classic · Step by step');
    });
  });
}

test('in an ordinary game the live region tells only score, level and the end', async ({ player, page }) => {
  await player.open('?mode=stages&seed=1');
  const hear = await listen(page);
  await player.eat(3);
  expect(await hear()).toEqual(['Score 1.', 'Score 2.', 'Level 1 cleared Score 3.']);
});

test('by ear, the food sounds from its side', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.pans = [];
    window.StereoPannerNode = class extends StereoPannerNode {
      constructor(context, options) {
        super(context, options);
        pans.push(Math.sign(options.pan));
      }
    };
  });
  await player.open('?seed=1');
  await switchOn(player, STEPWISE, 'Play by ear');
  const heardSide = async () => {
    await player.press('l');
    return page.evaluate(() => pans.splice(0).at(-1));
  };
  const [[foodX]] = (await player.state()).food;
  expect(foodX).not.toBe(4);
  await expect.poll(heardSide).toBe(Math.sign(foodX - 4));
  await player.press(
    ...(foodX > 4 ? Array(foodX - 3).fill('ArrowRight') : ['ArrowUp', ...Array(5 - foodX).fill('ArrowLeft')]),
  );
  await expect.poll(heardSide).toBe(-Math.sign(foodX - 4));
});

test('the slider slows the game to a quarter, which has its own table and outlives a reload', async ({
  player,
  page,
}) => {
  await player.open();
  await player.openMenu('Settings');
  await page.getByRole('slider', { name: 'Game speed' }).press('Home');
  await player.press('Escape');
  await player.reload();
  await player.press('Space');
  await player.run(2000);
  expect(await player.state()).toMatchObject({ tickMs: 540, tick: 4 });
  await player.eat(1);
  await player.crash();
  await player.button('Scores').click();
  await expect(page.getByRole('combobox')).toHaveText('Classic · 25% speed');
});

test("a friend's game is raced at the player's own pace", async ({ player, page }) => {
  const { code } = JSON.parse(BACKUP).records['scores:classic:00eeqq0'].scores[0];
  await player.open();
  await switchOn(player, STEPWISE);
  await page.evaluate((hash) => location.assign(hash), `#snake=${code}`);
  await player.button('Race it').click();
  await player.press('ArrowRight', 'ArrowRight');
  await player.run(2000);
  expect(await player.state()).toMatchObject({ screen: 'running', tick: 2 });
});

test('the button that describes the board is visible only while it has the focus', async ({ player }) => {
  await player.open();
  await switchOn(player, 'Play by ear');
  const button = player.button('Describe the surroundings');
  await expect(button).toHaveCSS('clip-path', 'inset(50%)');
  await button.focus();
  await expect(button).toHaveCSS('clip-path', 'none');
  await expect(button).toBeInViewport({ ratio: 1 });
});
