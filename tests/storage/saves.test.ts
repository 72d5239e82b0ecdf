import { beforeEach, expect, test } from 'vitest';
import { stubStorage } from '../support/browser-storage';
import { openLoadedPage, openPage } from '../support/stored-page';

const LOCAL = 'snake:save:classic';
let browser: ReturnType<typeof stubStorage>;

beforeEach(() => {
  browser = stubStorage();
});

async function savedGame() {
  const round = (await openLoadedPage(browser)).savedRound();
  return round && [round.id, round.game.steps];
}

async function pausedPage(steps: number) {
  const page = await openLoadedPage(browser);
  const { id } = page.playAndPause(steps);
  await page.settle();
  return { ...page, id };
}

test('a paused game is the same in IndexedDB and localStorage', async () => {
  const { id } = await pausedPage(3);
  expect(JSON.parse(browser.local[LOCAL])).toEqual(browser.disk.records.get('save:classic'));
  expect(await savedGame()).toEqual([id, 3]);
});

test('a running game is saved twice a second without a write to localStorage', async () => {
  const page = await openLoadedPage(browser);
  const { id } = page.play(1);
  await page.settle();
  const { localWrites } = browser;
  page.play(8);
  await page.settle();
  expect(browser.localWrites).toBe(localWrites);
  expect(await savedGame()).toEqual([id, 9]);
});

test.each([
  ['localStorage', () => browser.local[LOCAL], (old) => Object.assign(browser.local, { [LOCAL]: old })],
  [
    'IndexedDB',
    () => browser.disk.records.get('save:classic'),
    (old) => browser.disk.records.set('save:classic', old),
  ],
])('an old copy in %s loses to the later one', async (_, read, putBack) => {
  const page = await pausedPage(2);
  const old = read();
  page.playAndPause(3);
  await page.settle();
  putBack(old);
  expect(await savedGame()).toEqual([page.id, 5]);
});

test('an old local copy does not revive a game that has ended', async () => {
  const page = await pausedPage(2);
  const old = browser.local[LOCAL];
  page.finishGame();
  await page.settle();
  browser.local[LOCAL] = old;
  expect(await savedGame()).toBeUndefined();
});

test.each(['{', '7', '{"version":1,"code":"x"}'])('the local copy %s is ignored', async (text) => {
  const { id } = await pausedPage(2);
  browser.local[LOCAL] = text;
  expect(await savedGame()).toEqual([id, 2]);
});

test('a game is saved where localStorage is refused', async () => {
  browser.refusesLocal = true;
  const { id } = await pausedPage(2);
  expect(await savedGame()).toEqual([id, 2]);
});

test('a game that loses its slot to another is recorded', async () => {
  const first = await pausedPage(2);
  const second = await pausedPage(4);
  expect(second.recorded()).toEqual({ [first.id]: 2 });
  expect(await savedGame()).toEqual([second.id, 4]);
});

test('a game that only IndexedDB has is recorded when one that began before storage loaded takes its slot', async () => {
  const first = await pausedPage(2);
  delete browser.local[LOCAL];
  const page = openPage(browser);
  const { id } = page.playAndPause(4);
  await page.loadStorage();
  expect(page.recorded()).toEqual({ [first.id]: 2 });
  expect(await savedGame()).toEqual([id, 4]);
});

test('a game that another tab has played further is recorded before this tab saves over it', async () => {
  const page = await pausedPage(2);
  const other = await openLoadedPage(browser);
  other.session.load(other.savedRound());
  other.playAndPause(6);
  await other.settle();
  page.playAndPause(1);
  await page.settle();
  expect(page.recorded()).toEqual({ [page.id]: 8 });
});

test('a game from a link takes an occupied slot only if the player insists, and asks once', async () => {
  const own = await pausedPage(2);
  const page = await openLoadedPage(browser, { kind: 'seeded' });
  page.playAndPause(1);
  const { id } = page.playAndPause(2);
  await page.settle();
  expect([page.offers.length, await savedGame()]).toEqual([1, [own.id, 2]]);
  page.offers[0]();
  await page.settle();
  expect([page.recorded(), await savedGame()]).toEqual([{ [own.id]: 2 }, [id, 3]]);
});

test('a game that ends while IndexedDB takes nothing is recorded by the next page', async () => {
  const page = await pausedPage(2);
  browser.disk.writesLeft = 0;
  page.finishGame();
  await page.settle();
  browser.disk.writesLeft = Infinity;
  const next = await openLoadedPage(browser);
  expect([next.recorded(), next.savedRound()]).toEqual([{ [page.id]: 14 }, undefined]);
  expect(browser.disk.records.get('save:classic')).not.toHaveProperty('unfiled');
});

test('a game that only IndexedDB has is recorded when one that ends as storage loads has its local copy', async () => {
  const first = await pausedPage(2);
  delete browser.local[LOCAL];
  const page = openPage(browser);
  page.playAndPause(4);
  const loaded = page.loadStorage();
  const { id } = page.finishGame();
  await loaded;
  expect(page.recorded()).toEqual({ [first.id]: 2, [id]: 14 });
});

test('giving up a game that another tab has played further records the further one', async () => {
  const page = await pausedPage(2);
  const other = await openLoadedPage(browser);
  other.session.load(other.savedRound());
  other.playAndPause(6);
  await other.settle();
  page.session.giveUp();
  await page.settle();
  expect([page.recorded(), await savedGame()]).toEqual([{ [page.id]: 8 }, undefined]);
});

test('a game that paused before storage loaded is saved, also where localStorage is refused', async () => {
  browser.refusesLocal = true;
  const page = openPage(browser);
  const { id } = page.playAndPause(2);
  await page.loadStorage();
  expect(await savedGame()).toEqual([id, 2]);
});
