import { execSync } from 'node:child_process';
import { findChromium } from './chromium.ts';
import { installFromDebian, isRootOnDebian } from './install-debian.ts';

if (!findChromium()) {
  const whose = isRootOnDebian() ? "Debian's" : "Playwright's";
  console.log(`No Chrome or Chromium in CHROME_PATH or on the PATH. Installing ${whose}.`);
  if (isRootOnDebian()) installFromDebian(['chromium', 'fonts-dejavu-core']);
  else execSync('npx playwright install chromium', { stdio: 'inherit' });
}
