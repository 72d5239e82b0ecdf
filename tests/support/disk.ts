/** A database in memory, which fails once `writesLeft` has run out. */
export function createDisk(stored = {}) {
  const records = new Map(Object.entries(structuredClone(stored)));
  const disk = {
    records,
    writesLeft: Infinity,
    database: {
      keys: async () => [...records.keys()],
      read: async (prefix) => [...records].filter(([key]) => key.startsWith(prefix)),
      async update(key, change) {
        if (disk.writesLeft-- <= 0) throw new Error('full');
        records.set(
          key,
          change(records.get(key), (other, value) => records.set(other, value)),
        );
      },
      remove: async (key) => void records.delete(key),
      erase: async () => records.clear(),
    },
  };
  return disk;
}
