import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import { find } from './programs.ts';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/** `CHROME_PATH`, then the PATH, then the copy that Playwright may have installed. */
export function findChromium(): string | undefined {
  const own = chromium.executablePath();
  return find({ names: NAMES, variable: 'CHROME_PATH' }) ?? (existsSync(own) ? own : undefined);
}

export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium() };
}
