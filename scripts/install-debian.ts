import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { absenceOf, find, type Program } from './programs.ts';

export function isRootOnDebian(): boolean {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return process.getuid?.() === 0 && /^ID=debian$/m.test(release);
}

export function installFromDebian(packages: string[]): void {
  execSync(`apt-get update && apt-get install --yes --no-install-recommends ${packages.join(' ')}`, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** Installs what is missing if it may, and otherwise fails and says how to. */
export function provide(programs: Program[]): void {
  const missing = programs.filter((program) => !find(program));
  if (missing.length === 0) return;
  const packages = [...new Set(missing.flatMap(({ debianPackages }) => debianPackages))];
  console.error(missing.map(absenceOf).join('\n'));
  if (isRootOnDebian()) installFromDebian(packages);
  else {
    console.error(`On Debian, run: sudo apt-get install ${packages.join(' ')}`);
    process.exitCode = 1;
  }
}
