import { expect, test } from 'vitest';
import { createBackend } from '../../src/storage/backend';
import { createCollection } from '../../src/storage/collection';
import { createDisk } from '../support/disk';

function setUp(stored = {}, upgrades = []) {
  const disk = createDisk(stored);
  const troubles = [];
  const format = {
    prefix: 'list:',
    upgrades,
    entries: 'items',
    accepts: (record) => record?.version === upgrades.length + 1 && !record.items.includes('rotten'),
    merge: (first, others) => ({
      ...first,
      items: [...new Set([first, ...others].flatMap(({ items }) => items))],
    }),
  };
  const open = () =>
    createCollection(
      format,
      createBackend(disk.database, format, (fault) => fault && troubles.push(fault)),
    );
  return { disk, collection: open(), open, troubles };
}

const list = (...items) => ({ version: 1, items });
const adding = (item) => (record) => list(...new Set([...(record?.items ?? []), item]));

test('a change made before the record has been read is merged with it', async () => {
  const { disk, collection } = setUp({ 'list:a': list('old') });
  const written = collection.change('a', adding('new'));
  expect(collection.get('a')).toEqual(list('new'));
  expect(await written).toBe(true);
  expect([collection.get('a'), disk.records.get('list:a')]).toEqual([list('old', 'new'), list('old', 'new')]);
});

test('a write that failed stays in view, and is made with the next', async () => {
  const { disk, collection } = setUp();
  disk.writesLeft = 0;
  expect(await collection.change('a', adding(1))).toBe(false);
  expect([collection.get('a'), collection.isFailing()]).toEqual([list(1), true]);
  disk.writesLeft = Infinity;
  await collection.change('b', adding(2));
  expect(Object.fromEntries(disk.records)).toEqual({ 'list:a': list(1), 'list:b': list(2) });
});

test.each([
  ['damaged', 'rubbish'],
  ['newer', { version: 2 }],
])('a %s record is set aside, and the rest opens', async (trouble, record) => {
  const { disk, collection, troubles } = setUp({ 'list:a': record, 'list:b': list(1) });
  await collection.load();
  expect([collection.entries(), troubles]).toEqual([[['b', list(1)]], [trouble]]);
  expect(
    [...disk.records].filter(([key]) => key.startsWith('aside:list:a:')).map(([, value]) => value),
  ).toEqual([record]);
});

test('a bad entry costs only itself, and the record is kept aside as it was', async () => {
  const { disk, collection } = setUp({ 'list:a': list(1, 'rotten', 2) });
  await collection.load();
  await collection.load();
  expect([...disk.records.values()]).toEqual([list(1, 2), list(1, 'rotten', 2)]);
});

test('a record that another tab has deleted goes at the next read', async () => {
  const { collection, open } = setUp({ 'list:a': list(1) });
  await collection.load();
  await open().change('a', () => undefined);
  await collection.load();
  expect(collection.entries()).toEqual([]);
});

test('changes made while the database is busy share one write', async () => {
  const { disk, collection } = setUp();
  disk.writesLeft = 1;
  const written = await Promise.all([1, 2, 3].map((item) => collection.change('a', adding(item))));
  expect([written, disk.records.get('list:a')]).toEqual([[true, true, true], list(1, 2, 3)]);
});

const UPGRADES = [
  ({ things }) => ({ items: things }),
  ({ items }) => ({ items: items.map((item) => item * 10) }),
];

test.each([0, 1, 2, 3])('an upgrade that is cut off after %i writes loses nothing', async (writes) => {
  const { disk, collection, open } = setUp(
    {
      'list:a': { version: 1, things: [1] },
      'list:b': { version: 2, items: [2] },
      'list:c': { version: 1, things: [3] },
    },
    UPGRADES,
  );
  const today = [10, 20, 30].map((item) => ({ version: 3, items: [item] }));
  disk.writesLeft = writes;
  await collection.load();
  expect(collection.entries().map(([, item]) => item)).toEqual(today);
  expect([...disk.records.values()].filter(({ version }) => version === 3)).toHaveLength(writes);
  disk.writesLeft = Infinity;
  await open().load();
  expect([...disk.records.values()]).toEqual(today);
});

test('a record that an upgrade chokes on is set aside as it was', async () => {
  const { disk, collection, troubles } = setUp({ 'list:a': { version: 1 } }, UPGRADES);
  await collection.load();
  expect([troubles, [...disk.records.values()].filter(Boolean)]).toEqual([['damaged'], [{ version: 1 }]]);
});

test('what an older release set aside comes back in the newer, with what was added meanwhile', async () => {
  const older = setUp({ 'list:a': { version: 2, items: ['new'] } });
  await older.collection.change('a', adding('old'));
  const newer = setUp(Object.fromEntries(older.disk.records), [(record) => record]);
  await newer.collection.load();
  expect(Object.fromEntries(newer.disk.records)).toEqual({ 'list:a': { version: 2, items: ['old', 'new'] } });
});
