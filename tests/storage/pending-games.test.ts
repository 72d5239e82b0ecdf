import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { hasPendingGames } from '../../src/features/saves/pending-games';
import { stubStorage } from '../support/browser-storage';
import { openLoadedPage, openPage } from '../support/stored-page';

const HANDOVER = JSON.parse(readFileSync('tests/fixtures/handover-v1.json', 'utf8'));
let browser: ReturnType<typeof stubStorage>;

beforeEach(() => {
  browser = stubStorage();
});

const onBoard = ({ session }) => [session.round().id, session.round().game.steps, session.screen()];

test('games that end before storage loads are recorded when it does', async () => {
  const page = openPage(browser);
  const [first, second] = [page.finishGame(), page.finishGame()];
  await page.loadStorage();
  expect(page.recorded()).toEqual({ [first.id]: 14, [second.id]: 14 });
});

test('if storage never loads, the next page records the ended game and resumes the paused one', async () => {
  const page = openPage(browser);
  const [ended, paused] = [page.finishGame(), page.playAndPause(3)];
  const next = await openLoadedPage(browser);
  expect([next.recorded(), onBoard(next)]).toEqual([{ [ended.id]: 14 }, [paused.id, 3, 'paused']]);
  expect(next.savedRound().id).toBe(paused.id);
  expect(onBoard(await openLoadedPage(browser))[1]).toBe(0);
});

test('a turn that was waiting is still waiting', async () => {
  const page = openPage(browser);
  page.play(2);
  page.session.handle('up');
  page.session.handle('interrupt');
  expect((await openLoadedPage(browser)).session.round().queue).toEqual(['up']);
});

test('of two paused games the later is resumed, and the earlier recorded', async () => {
  const [first, second] = [openPage(browser).playAndPause(2), openPage(browser).playAndPause(3)];
  const next = await openLoadedPage(browser);
  expect([next.recorded(), onBoard(next)]).toEqual([{ [first.id]: 2 }, [second.id, 3, 'paused']]);
});

test('a paused game that may not have the board is recorded', async () => {
  const { id } = openPage(browser).playAndPause(3);
  const next = await openLoadedPage(browser, { resumes: false });
  expect([next.recorded(), onBoard(next)[1]]).toEqual([{ [id]: 3 }, 0]);
});

test('a game that was given up is not resumed', async () => {
  const page = openPage(browser);
  const { id } = page.playAndPause(3);
  page.session.giveUp();
  const next = await openLoadedPage(browser);
  expect([next.recorded(), onBoard(next)[1]]).toEqual([{ [id]: 3 }, 0]);
});

test('the game on the board is not recorded when storage loads', async () => {
  const page = openPage(browser);
  const { id } = page.playAndPause(3);
  await page.loadStorage();
  expect([page.recorded(), page.savedRound().id]).toEqual([{}, id]);
});

test('games stay pending until IndexedDB has taken them', async () => {
  const { id } = openPage(browser).finishGame();
  browser.disk.writesLeft = 0;
  await openLoadedPage(browser);
  browser.disk.writesLeft = Infinity;
  expect((await openLoadedPage(browser)).recorded()).toEqual({ [id]: 14 });
});

test('where localStorage is refused, the page knows it, and still records its games', async () => {
  browser.refusesLocal = true;
  const page = openPage(browser);
  expect(page.pending.isKept()).toBe(true);
  const { id } = page.finishGame();
  expect(page.pending.isKept()).toBe(false);
  await page.loadStorage();
  expect([page.recorded(), page.pending.isKept()]).toEqual([{ [id]: 14 }, true]);
});

test('snake:handover is taken in, and what cannot be read is left there', async () => {
  const unreadable = [null, { version: 2, id: 'newer' }, { ...HANDOVER[0], id: 'broken', replay: {} }];
  browser.local['snake:handover'] = JSON.stringify([...HANDOVER, ...unreadable]);
  const page = await openLoadedPage(browser);
  expect([page.recorded(), onBoard(page)]).toEqual([{ [HANDOVER[0].id]: 42 }, [HANDOVER[1].id, 5, 'paused']]);
  expect(JSON.parse(browser.local['snake:handover'])).toEqual(unreadable);
});

test('a safe start records its own games, and leaves those of earlier visits pending', async () => {
  const earlier = openPage(browser).finishGame();
  const page = openPage(browser, { isSafe: true });
  const { id } = page.finishGame();
  await page.loadStorage();
  expect(page.recorded()).toEqual({ [id]: 14 });
  expect((await openLoadedPage(browser)).recorded()).toEqual({ [id]: 14, [earlier.id]: 14 });
  expect(hasPendingGames()).toBe(false);
});

test('while IndexedDB takes nothing, a pending game that was played to its end is not resumed again', async () => {
  browser.disk.writesLeft = 0;
  const { id } = openPage(browser).playAndPause(3);
  const page = await openLoadedPage(browser);
  page.finishGame();
  expect(onBoard(await openLoadedPage(browser))[1]).toBe(0);
  page.playAndPause(1);
  const next = await openLoadedPage(browser);
  expect([next.recorded(), onBoard(next)[1]]).toEqual([{ [id]: 14 }, 0]);
});

test('the pending records of version 1 are taken in', async () => {
  for (const [key, record] of Object.entries(
    JSON.parse(readFileSync('tests/fixtures/pending-v1.json', 'utf8')),
  ))
    browser.local[key] = JSON.stringify(record);
  expect(hasPendingGames()).toBe(true);
  expect((await openLoadedPage(browser)).recorded()).toEqual({ 'f33wkf-1w5p7x': 42 });
  expect(browser.disk.records.get('campaign').levels).toEqual({ 3: null });
  expect(Object.keys(browser.local)).toEqual([]);
});
