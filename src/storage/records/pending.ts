import * as v from 'valibot';
import { DIRECTIONS } from '../../engine/direction';
import { type Format, merged, newEntries, readRecord } from './format';

export const PENDING_GAME_SCHEMA = v.object({
  version: v.literal(1),
  id: v.string(),
  kind: v.picklist(['own', 'seeded']),
  replay: v.unknown(),
  queue: v.array(v.picklist(DIRECTIONS)),
  hasEnded: v.boolean(),
  savedAt: v.optional(v.number()),
});

/** What IndexedDB has not yet taken of one record: its new entries, or the record that was deleted. */
export interface PendingChange<Item> {
  version: 1;
  record: Item;
  isDeleted: boolean;
}

const CHANGE = v.object({ version: v.literal(1), record: v.unknown(), isDeleted: v.boolean() });

export function parsePending<Item>(format: Format<Item>, stored: unknown): PendingChange<Item> | undefined {
  if (!v.is(CHANGE, stored)) return undefined;
  const record = readRecord(format, stored.record).item;
  return record && { ...stored, record };
}

/** Adds the step from `before` to `after`. Unchanged entries are left out, as another tab may have newer ones. */
export function extendPending<Item>(
  format: Format<Item>,
  pending: PendingChange<Item> | undefined,
  before: Item | undefined,
  after: Item | undefined,
): PendingChange<Item> | undefined {
  const earlier = pending?.isDeleted ? undefined : pending?.record;
  const record = after ? merged(format, [...newEntries(format, before, after), earlier]) : before;
  return record ? { version: 1, record, isDeleted: !after } : pending;
}

export function applyPending<Item>(
  format: Format<Item>,
  pending: PendingChange<Item> | undefined,
  stored: Item | undefined,
): Item | undefined {
  const item = merged(format, [pending?.record, stored]);
  // A record that was edited after its deletion, in another tab, stays.
  return pending?.isDeleted && item === pending.record ? undefined : item;
}
