import { readdirSync, readFileSync } from 'node:fs';

const DIST = new URL('../../../dist/', import.meta.url);

/** Every script or every style sheet of the build, those inside index.html and snake.html too. */
export function built(tag: 'script' | 'style'): string[] {
  return readdirSync(DIST, { recursive: true, encoding: 'utf8' }).flatMap((name) => {
    const read = () => readFileSync(new URL(name, DIST), 'utf8');
    if (name.endsWith(tag === 'script' ? '.js' : '.css')) return [read()];
    if (!name.endsWith('.html')) return [];
    return [...read().matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)].flatMap(([, kind, text]) =>
      kind === tag ? [text] : [],
    );
  });
}
