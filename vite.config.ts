import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { contentPolicy } from './scripts/content-policy.ts';
import { eagerCompile } from './scripts/eager-compile.ts';
import { firstPaint } from './scripts/first-paint.ts';
import { leanHammer } from './scripts/lean-hammer.ts';
import { singleFile } from './scripts/single-file.ts';

// Its id is empty, which means "the start URL". Any other id is resolved against the origin alone, so copies
// under different paths would become one app, and those already installed would become another.
const manifest = JSON.parse(
  readFileSync(new URL('manifest.webmanifest', import.meta.url), 'utf8'),
) as Partial<ManifestOptions>;

export default defineConfig({
  base: './',
  build: { target: 'es2022', modulePreload: { polyfill: false } },
  plugins: [
    firstPaint(),
    leanHammer(),
    eagerCompile(),
    contentPolicy(),
    singleFile(),
    VitePWA({
      manifest,
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['index.html', 'snake.html', 'assets/*', 'icons/*'],
        // It is of no use offline, and most players never need it.
        globIgnores: ['assets/room-sdk-*'],
        clientsClaim: true,
        // It would delete the cache of every copy under a longer path. Old files leave our own cache without it.
        cleanupOutdatedCaches: false,
        inlineWorkboxRuntime: true,
        // Only the game's own address is answered with its page, whatever the query.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
      },
    }),
  ],
});
