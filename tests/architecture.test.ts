import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const PURE = ['engine', 'replay', 'modes', 'bots', 'play'];
const BELOW_UI = [...PURE, 'input', 'render', 'audio', 'storage', 'platform', 'i18n', 'online'];

/** What each folder may import, besides itself. */
const MAY_IMPORT = {
  engine: [],
  replay: ['engine'],
  modes: ['engine', 'replay'],
  bots: ['engine'],
  play: ['engine', 'replay', 'modes', 'bots'],
  input: ['types of play'],
  render: ['engine'],
  audio: ['engine'],
  storage: ['engine', 'modes', 'replay'],
  platform: [],
  i18n: [],
  online: PURE,
  ui: BELOW_UI,
  server: ['engine', 'modes', 'bots', 'online'],
  app: [...BELOW_UI, 'ui'],
};

const IMPURE =
  /\b(Math\.random|Date|performance|crypto|globalThis|set(Timeout|Interval|Immediate)|queueMicrotask)\b/g;

function faultsIn(file: string, source: string) {
  const folder = file === 'main.ts' ? 'app' : file.split('/')[0];
  const allowed = [folder, ...MAY_IMPORT[folder]];
  const code = source.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '');
  const faults = PURE.includes(folder)
    ? [...code.matchAll(IMPURE)].map(([name]) => `${file} uses ${name}`)
    : [];
  for (const [, isType, path] of code.matchAll(
    /\b(?:import|export)( type)?(?:[^;']*?from |\(| )'([^']+)'/g,
  )) {
    const isPackage = !path.startsWith('.');
    const target = isPackage ? path : posix.join(posix.dirname(file), path).split('/')[0];
    const isAllowed = isPackage
      ? folder !== 'engine'
      : allowed.includes(target) || (isType && allowed.includes(`types of ${target}`));
    if (!isAllowed) faults.push(`${file} imports ${target}`);
  }
  return faults;
}

test('imports run one way, and the pure folders read neither the time nor a random number', () => {
  const files = readdirSync('src', { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.tsx?$/.test(file));
  expect(files.length).toBeGreaterThan(50);
  expect(files.flatMap((file) => faultsIn(file, readFileSync(`src/${file}`, 'utf8')))).toEqual([]);
});

test.each([
  ['engine/a.ts', "import { x } from '../modes/modes';"],
  ['engine/a.ts', "import * as v from 'valibot';"],
  ['engine/stages/a.ts', "export {\n  x,\n} from '../../ui/hud';"],
  ['render/a.ts', "const later = import('../storage/scores');"],
  ['platform/a.ts', "import '../engine/step';"],
  ['input/a.ts', "import { createSession } from '../play/session';"],
  ['main.ts', "import './server/main';"],
  ['play/a.ts', 'const now = Date.now();'],
  ['modes/a.ts', 'const seed = Math.random();'],
])('the check catches %s with %j', (file, source) => {
  expect(faultsIn(file, source)).toHaveLength(1);
});
