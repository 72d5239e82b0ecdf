import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** The sources that a page may use, by directive. Its own inline scripts and styles are added by hash. */
export type Policy = Record<string, string[]>;

const NOTHING: Policy = { 'default-src': ["'none'"], 'base-uri': ["'none'"], 'form-action': ["'none'"] };

/** A player may name any room server, and a page cannot widen its policy later. Nothing from one is run. */
const ROOM_SERVERS = ['http:', 'https:', 'ws:', 'wss:'];

const HOSTED_POLICY: Policy = {
  ...NOTHING,
  'script-src': ["'self'"],
  'style-src': ["'self'"],
  'img-src': ["'self'"],
  'manifest-src': ["'self'"],
  'worker-src': ["'self'"],
  'connect-src': ["'self'", ...ROOM_SERVERS],
};

export const SINGLE_FILE_POLICY: Policy = { ...NOTHING, 'img-src': ['data:'], 'connect-src': ROOM_SERVERS };

const CHARSET = '<meta charset="utf-8">';

function hashOf(text: string): string {
  // A browser hashes what it has parsed, and parsing turns every line end into \n.
  return `'sha256-${createHash('sha256').update(text.replace(/\r\n?/g, '\n')).digest('base64')}'`;
}

/** In a meta tag, since many static hosts cannot set headers. It governs only what follows it. */
export function withPolicy(page: string, policy: Policy): string {
  if (!page.includes(CHARSET)) throw new Error(`The page has no ${CHARSET} to put its policy after.`);
  const whole = { ...policy };
  for (const [, tag, text] of page.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)) {
    if (text) whole[`${tag}-src`] = [...(whole[`${tag}-src`] ?? []), hashOf(text)];
  }
  const content = Object.entries(whole)
    .map(([directive, sources]) => [directive, ...sources].join(' '))
    .join('; ');
  return page.replace(CHARSET, `$&\n    <meta http-equiv="Content-Security-Policy" content="${content}">`);
}

/** Only in a build: the development server injects styles and opens a socket of its own. */
export function contentPolicy(): Plugin {
  return {
    name: 'content-policy',
    apply: 'build',
    generateBundle: {
      // After everything else that writes to the page, or the hashes would be stale.
      order: 'post',
      handler(_options, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') return this.error('The build made no index.html.');
        page.source = withPolicy(String(page.source), HOSTED_POLICY);
      },
    },
  };
}
