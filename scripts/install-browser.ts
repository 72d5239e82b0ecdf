import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.ts';

function isRootOnDebian(): boolean {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return process.getuid?.() === 0 && /^ID=debian$/m.test(release);
}

if (!findChromium()) {
  const [whose, command] = isRootOnDebian()
    ? [
        "Debian's",
        'apt-get update && apt-get install --yes --no-install-recommends chromium fonts-dejavu-core',
      ]
    : ["Playwright's", 'npx playwright install chromium'];
  console.log(`No Chrome or Chromium in CHROME_PATH or on the PATH. Installing ${whose}.`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
