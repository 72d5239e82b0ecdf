import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { SINGLE_FILE_POLICY, withPolicy } from './content-policy.ts';
import { firstPaint } from './first-paint.ts';

const ICON = 'icons/icon.svg';
const LICENSES = 'licenses.txt';
/** An inline script has the page's address in a stack, where the error handler could not tell it from others. */
const SCRIPT_NAME = '//# sourceURL=snake://game/index.js';

/** The game once more, unsplit: a page on a disk may not import modules, so dynamic imports are inlined. */
async function buildUnsplit({ root, mode, build: { target } }: ResolvedConfig): Promise<Map<string, string>> {
  const { output } = (await build({
    configFile: false,
    root,
    mode,
    base: './',
    logLevel: 'warn',
    define: { 'import.meta.env.VITE_SINGLE_FILE': 'true' },
    plugins: [firstPaint()],
    build: {
      target,
      write: false,
      license: { fileName: LICENSES },
      modulePreload: false,
      cssCodeSplit: false,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;
  return new Map(
    output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : String(file.source)]),
  );
}

/** Inside a script, these would end the element or hide its end. `\x3C` is `<` in a string or a pattern. */
const escapeScript = (code: string): string => code.replace(/<(?=\/script|!--)/gi, '\\x3C');

function inline(files: Map<string, string>, icon: Buffer): string {
  function take(name: string): string {
    const text = files.get(name);
    if (text === undefined) throw new Error(`snake.html needs ${name}, which the build did not make.`);
    files.delete(name);
    return text;
  }

  const page = take('index.html')
    .replace(/\s*<link rel="apple-touch-icon"[^>]*>/, '')
    .replace(/<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g, (_, name) => `<style>${take(name)}</style>`)
    .replace(
      /<script type="module"[^>]* src="\.\/([^"]+)">/g,
      (_, name) => `<script type="module">${escapeScript(take(name))}\n${SCRIPT_NAME}\n`,
    )
    .replaceAll(`./${ICON}`, `data:image/svg+xml;base64,${icon.toString('base64')}`);
  // The file is passed on alone, so it carries the notices itself.
  const notices = `<!--\n${take(LICENSES).replace(/--(!?)>/g, '--$1 >')}-->\n`;
  if (files.size > 0) throw new Error(`snake.html would lack ${[...files.keys()].join(', ')}.`);
  return page + notices;
}

/** Adds snake.html to the build: the whole game in one file, which runs from a disk. */
export function singleFile(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'single-file',
    apply: 'build',
    configResolved(resolved) {
      config = resolved;
    },
    async generateBundle() {
      const page = inline(await buildUnsplit(config), readFileSync(join(config.publicDir, ICON)));
      this.emitFile({ type: 'asset', fileName: 'snake.html', source: withPolicy(page, SINGLE_FILE_POLICY) });
    },
  };
}
