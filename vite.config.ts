import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { contentPolicy } from './scripts/content-policy.ts';
import { firstPaint } from './scripts/first-paint.ts';
import { singleFile } from './scripts/single-file.ts';

const manifest = JSON.parse(
  readFileSync(new URL('manifest.webmanifest', import.meta.url), 'utf8'),
) as Partial<ManifestOptions>;

export default defineConfig({
  base: './',
  build: { target: 'es2022', modulePreload: { polyfill: false } },
  plugins: [
    firstPaint(),
    contentPolicy(),
    singleFile(),
    VitePWA({
      manifest,
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['index.html', 'snake.html', 'assets/*', 'icons/*'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Only the game's own address is answered with its page, whatever the query.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
      },
    }),
  ],
});
