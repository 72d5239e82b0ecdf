import { expect, test } from 'vitest';
import { createShelf } from '../../src/storage/shelf';

function setUp(stored = {}) {
  const disk = { records: new Map(Object.entries(stored)), isBroken: false };
  const troubles = [];
  const database = {
    read: async (prefix) => [...disk.records].filter(([key]) => key.startsWith(prefix)),
    async update(key, change) {
      if (disk.isBroken) throw new Error('full');
      disk.records.set(
        key,
        change(disk.records.get(key), (other, value) => disk.records.set(other, value)),
      );
    },
  };
  const format = { prefix: 'list:', version: 1, accepts: (record) => record?.version === 1 };
  const shelf = createShelf(database, format, {
    onChange() {},
    onTrouble: (trouble) => troubles.push(trouble),
  });
  return { disk, shelf, troubles };
}

const list = (...items) => ({ version: 1, items });
const adding = (item) => (record) => list(...new Set([...(record?.items ?? []), item]));

test('a change made before the record has been read is merged with it', async () => {
  const { disk, shelf } = setUp({ 'list:a': list('old') });
  const written = shelf.change('a', adding('new'));
  expect(shelf.get('a')).toEqual(list('new'));
  expect(await written).toBe(true);
  expect([shelf.get('a'), disk.records.get('list:a')]).toEqual([list('old', 'new'), list('old', 'new')]);
});

test('a write that failed stays in view, and is made with the next', async () => {
  const { disk, shelf, troubles } = setUp();
  disk.isBroken = true;
  expect(await shelf.change('a', adding(1))).toBe(false);
  expect([shelf.get('a'), troubles]).toEqual([list(1), ['unavailable']]);
  disk.isBroken = false;
  await shelf.change('b', adding(2));
  expect(Object.fromEntries(disk.records)).toEqual({ 'list:a': list(1), 'list:b': list(2) });
});

test.each([
  ['damaged', 'rubbish'],
  ['newer', { version: 2 }],
])('a %s record is set aside, and the rest opens', async (trouble, record) => {
  const { disk, shelf, troubles } = setUp({ 'list:a': record, 'list:b': list(1) });
  await shelf.load();
  expect([shelf.entries(), troubles]).toEqual([[['b', list(1)]], [trouble]]);
  expect(
    [...disk.records].filter(([key]) => key.startsWith('aside:list:a:')).map(([, value]) => value),
  ).toEqual([record]);
});
