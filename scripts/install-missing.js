// Plain JavaScript with no imports but Node's: it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { dependencies, devDependencies } = readJson('package.json');
const locked = existsSync('package-lock.json') ? readJson('package-lock.json').packages : undefined;

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  if (!existsSync(`${folder}/package.json`)) return false;
  return !locked || readJson(`${folder}/package.json`).version === locked[folder]?.version;
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error('Installing dependencies…');
  // `npm install --global <git url>` and `npm pack --dry-run` hand their settings down to this install.
  const inherited = /^npm_config_(global|location|prefix|dry_run|omit)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const command = `npm ${locked ? 'ci' : 'install'} --include=dev --ignore-scripts --no-audit --no-fund`;
  process.exit(spawnSync(command, { shell: true, env, stdio: ['ignore', 2, 2] }).status ?? 1);
}
