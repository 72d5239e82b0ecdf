import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMIT = 'd46d65117886cd38e522c54070093ea1976d55cc';
const ROOT = fileURLToPath(new URL('..', import.meta.url));
const FOLDER = join(ROOT, 'node_modules/.cache/release-1');

export interface ReleaseBuild {
  /** The static files. */
  dist: string;
  /** The `snake` command, which serves them. */
  command: string;
  /** The source, whose modules without dependencies can be imported. */
  src: string;
}

function build(): void {
  const checkout = mkdtempSync(join(tmpdir(), 'snake-release-'));
  const archive = join(checkout, 'release.tar');
  // Standard output is left to the caller.
  const run = (command: string): unknown => execSync(command, { cwd: checkout, stdio: ['ignore', 2, 2] });
  try {
    execFileSync('git', ['archive', '--output', archive, COMMIT], { cwd: ROOT });
    run('tar -xf release.tar');
    run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
    run('npm run --silent build:quiet');
    // The folder gets its name last, so that an interrupted build is not taken for a whole one.
    const partial = `${FOLDER}-${process.pid}`;
    for (const name of ['dist', 'build', 'src', 'package.json'])
      cpSync(join(checkout, name), join(partial, name), { recursive: true });
    renameSync(partial, FOLDER);
  } finally {
    rmSync(checkout, { recursive: true, force: true });
  }
}

/** Builds the first release from the git history, with its own lockfile, unless that build is cached. */
export function buildRelease(): ReleaseBuild {
  if (!existsSync(FOLDER)) build();
  return { dist: join(FOLDER, 'dist'), command: join(FOLDER, 'build/snake.js'), src: join(FOLDER, 'src') };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(buildRelease().dist);
