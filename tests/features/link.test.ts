import { expect, test } from 'vitest';
import { readLink } from '../../src/features/launcher/link';

test.each([
  ['', {}],
  ['?mode=rush&seed=42&utm_source=chat', { mode: 'rush', seed: 42 }],
  ['?mode=+Rush+&seed=+007', { mode: 'rush', seed: 7 }],
  ['?mode=&seed=', {}],
  ['?seed=0', { seed: 0 }],
  ['?seed=-1', { seed: 4294967295 }],
  ['?seed=9007199254740993', { seed: 1 }],
  [`?seed=1${'0'.repeat(5000)}5`, { seed: 5 }],
  ['?mode=toString', { problem: { kind: 'unknownMode', value: 'toString' } }],
  [`?mode=${'x'.repeat(5000)}`, { problem: { kind: 'unknownMode', value: `${'x'.repeat(24)}…` } }],
  ...['1.5', '1e3', '0x10', '12abc', 'NaN'].map((value) => [
    `?mode=rush&seed=${value}`,
    { problem: { kind: 'badSeed', value } },
  ]),
])('link %#', (query, link) => {
  expect(readLink(query)).toEqual(link);
});
