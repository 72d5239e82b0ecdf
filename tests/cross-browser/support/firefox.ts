import puppeteer, { type KeyInput } from 'puppeteer-core';
import { FIREFOX, pathOf } from '../../../scripts/programs.ts';
import type { Browser } from './browser.ts';

/** Headless Firefox with a new profile, over WebDriver BiDi. */
export async function launchFirefox(): Promise<Browser> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: pathOf(FIREFOX),
    defaultViewport: { width: 1024, height: 768 },
    timeout: 90_000,
  });
  const page = await browser.newPage();
  return {
    goto: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key as KeyInput),
    click: (xpath) => page.click(`xpath/${xpath}`),
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}
