import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRecord } from '../../src/storage/records/format';
import { FORMATS, kindOf } from '../../src/storage/records/kinds';

const FIXTURES = readdirSync('tests/fixtures')
  .filter((name) => /records-v\d+\.json$/.test(name))
  .flatMap((name) => Object.entries(JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'))));
const VERSIONS = Object.entries(FORMATS).flatMap(([kind, { upgrades }]) =>
  Array.from({ length: upgrades.length + 1 }, (_, index) => [kind, index + 1]),
);

test.each(VERSIONS)('%s of version %i has a fixture, which opens whole', (kind, version) => {
  const records = FIXTURES.filter(([key, record]) => kindOf(key) === kind && record.version === version);
  expect(records).not.toEqual([]);
  for (const [, record] of records) {
    expect(readRecord(FORMATS[kind], record)).toEqual({
      item: expect.objectContaining({ version: FORMATS[kind].upgrades.length + 1 }),
    });
  }
});
