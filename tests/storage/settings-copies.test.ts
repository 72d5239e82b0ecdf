import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { stubStorage } from '../support/browser-storage';
import { openLoadedPage, openPage } from '../support/stored-page';

const record = (changedAt, values) => ({ version: 1, changedAt, values });
let browser: ReturnType<typeof stubStorage>;

beforeEach(() => {
  browser = stubStorage();
});
afterEach(() => vi.restoreAllMocks());

test('a choice is in force on the next page before storage loads, and reaches IndexedDB when it does', async () => {
  openPage(browser).settings.change({ dpad: 'on' });
  const page = openPage(browser);
  expect(page.settings.current().dpad).toBe('on');
  await page.loadStorage();
  expect(browser.disk.records.get('settings').values).toEqual({ dpad: 'on' });
});

test.each([
  [1, 2, 'off'],
  [2, 1, 'on'],
])('copies from the times %i and %i are joined, and the later wins', async (local, stored, dpad) => {
  browser.local['snake:settings'] = JSON.stringify(record(local, { dpad: 'on', volume: 1 }));
  browser.disk.records.set('settings', record(stored, { dpad: 'off', name: 'Ada' }));
  const values = { dpad, volume: 1, name: 'Ada' };
  expect((await openLoadedPage(browser)).settings.current()).toEqual({ ...DEFAULT_SETTINGS, ...values });
  expect(JSON.parse(browser.local['snake:settings'])).toEqual(record(2, values));
  expect(browser.disk.records.get('settings')).toEqual(record(2, values));
});

test('two tabs keep each other’s choices', async () => {
  const [first, second] = [await openLoadedPage(browser), await openLoadedPage(browser)];
  first.settings.change({ dpad: 'on' });
  await first.settle();
  second.settings.change({ volume: 1 });
  await second.settle();
  expect((await openLoadedPage(browser)).settings.current()).toMatchObject({ dpad: 'on', volume: 1 });
});

test('a choice wins although the clock was set back', async () => {
  const page = await openLoadedPage(browser);
  page.settings.change({ volume: 1 });
  vi.spyOn(Date, 'now').mockReturnValue(5);
  page.settings.change({ volume: 2 });
  await page.settle();
  expect((await openLoadedPage(browser)).settings.current().volume).toBe(2);
});

test.each(['{', 'null', '{"version":1}'])('the local copy %s is ignored', async (text) => {
  browser.local['snake:settings'] = text;
  browser.disk.records.set('settings', record(1, { volume: 1 }));
  const page = openPage(browser);
  expect(page.settings.current()).toEqual(DEFAULT_SETTINGS);
  await page.loadStorage();
  expect(page.settings.current().volume).toBe(1);
});

test('settings come back from the cache copy when both other copies are gone', async () => {
  const page = await openLoadedPage(browser);
  page.settings.change({ volume: 1 });
  await page.settle();
  browser.disk.records.clear();
  delete browser.local['snake:settings'];
  expect((await openLoadedPage(browser)).settings.current().volume).toBe(1);
});

test('a tab does not undo another’s later choice by changing something else', async () => {
  const first = await openLoadedPage(browser);
  first.settings.change({ dpad: 'off' });
  const second = await openLoadedPage(browser);
  second.settings.change({ dpad: 'on' });
  first.settings.change({ volume: 1 });
  await first.settle();
  expect((await openLoadedPage(browser)).settings.current()).toMatchObject({ dpad: 'on', volume: 1 });
});

test('a safe start has only its own choices in force, and stores them with the others', async () => {
  (await openLoadedPage(browser)).settings.change({ dpad: 'on' });
  const page = await openLoadedPage(browser, { isSafe: true });
  page.settings.change({ volume: 1 });
  await page.settle();
  expect(page.settings.current()).toEqual({ ...DEFAULT_SETTINGS, volume: 1 });
  expect(browser.disk.records.get('settings').values).toEqual({ dpad: 'on', volume: 1 });
});
