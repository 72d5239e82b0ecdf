import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { garden } from '../src/render/themes/garden.ts';
import { launchOptions } from './chromium.ts';

const { floor, chequer, snake, outline, markings, eye, pupil, apple, leaf, shadow } = garden.board;

const BODY = 'M286 146H196a57 57 0 0 0 0 114H316a57 57 0 0 1 0 114H226';
const TAIL = 'M228 337C190 337 150 352 118 364a10.5 10.5 0 0 0 0 20C150 396 190 411 228 411Z';
const DIAMONDS = [
  [206, 146, 0],
  [139, 203, 90],
  [210, 260, 0],
  [302, 260, 0],
  [373, 317, 90],
  [302, 374, 0],
  [214, 374, 0],
];

function silhouette(colour: string | undefined, swell: number): string {
  return `<g fill="${colour}" stroke="${colour}" stroke-width="${swell}" stroke-linejoin="round">
    <path d="${BODY}" fill="none" stroke-width="${74 + swell}"/><path d="${TAIL}"/>
    <ellipse cx="292" cy="146" rx="58" ry="50"/></g>`;
}

const diamond = ([x, y, angle]: number[]): string =>
  `<path d="M-24 0 0-15 24 0 0 15Z" transform="translate(${x} ${y}) rotate(${angle})"/>`;
const eyeAt = (
  y: number,
): string => `<circle cx="296" cy="${y}" r="25" fill="${eye}" stroke="${outline}" stroke-width="6"/>
  <circle cx="304" cy="${y}" r="13" fill="${pupil}"/><circle cx="300" cy="${y - 4}" r="4" fill="${eye}"/>`;

const ART = `<g transform="translate(3 14)" opacity=".22">${silhouette(shadow?.slice(0, 7), 8)}</g>
  ${silhouette(outline, 12)}${silhouette(snake, 0)}
  <g fill="${markings}">${DIAMONDS.map(diamond).join('')}</g>${eyeAt(118)}${eyeAt(174)}
  <g transform="translate(404 150) scale(88)">
    <path d="M0-.24C.2-.4.44-.26.42.03.4.3.2.46 0 .39-.2.46-.4.3-.42.03-.44-.26-.2-.4 0-.24" fill="${apple}"/>
    <path d="M0-.27C.04-.5.2-.56.35-.5.31-.34.17-.24 0-.27" fill="${leaf}"/></g>`;

function icon(cornerRadius: number, artScale: number): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
    <pattern id="floor" width="256" height="256" patternUnits="userSpaceOnUse">
      <path d="M0 0h256v256H0z" fill="${floor}"/><path d="M0 0h128v256h128V128H0z" fill="${chequer}"/></pattern>
    <rect width="512" height="512" rx="${cornerRadius}" fill="url(#floor)"/>
    <g transform="translate(256 256) scale(${artScale}) translate(-266 -256)">${ART}</g></svg>\n`.replace(
    /\n\s+/g,
    '',
  );
}

/** A launcher may crop a maskable icon to a circle of 80%, and iOS rounds the corners itself. */
const PICTURES: [file: string, size: number, svg: string][] = [
  ['icon-192.png', 192, icon(112, 1.14)],
  ['icon-512.png', 512, icon(112, 1.14)],
  ['maskable-512.png', 512, icon(0, 0.9)],
  ['apple-180.png', 180, icon(0, 1.1)],
];

mkdirSync('public/icons', { recursive: true });
writeFileSync('public/icons/icon.svg', icon(112, 1.2));
const browser = await chromium.launch(launchOptions());
for (const [file, size, svg] of PICTURES) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `public/icons/${file}`, omitBackground: true });
}
await browser.close();
