import { installFromDebian, isRootOnDebian } from './install-debian.ts';
import { absenceOf, FIREFOX, find, WEBKIT_DRIVER, XVFB_RUN } from './programs.ts';

const missing = [FIREFOX, WEBKIT_DRIVER, XVFB_RUN].filter((program) => !find(program));

if (missing.length > 0) {
  const packages = [...new Set(missing.flatMap(({ debianPackages }) => debianPackages))];
  console.error(missing.map(absenceOf).join('\n'));
  if (isRootOnDebian()) installFromDebian(packages);
  else {
    console.error(`On Debian, run: sudo apt-get install ${packages.join(' ')}`);
    process.exitCode = 1;
  }
}
