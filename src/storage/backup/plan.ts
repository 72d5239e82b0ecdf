import { replayIn } from '../../replay/code';
import type { Collection } from '../collection';
import { merged, newEntries } from '../records/format';
import type { Collections, ShownKind } from '../records/kinds';
import { makeSave, type Save } from '../records/saves';
import { planLevels } from './plan-levels';
import type { Skipped, Validated } from './validation';

/** What importing a backup would do. Making a plan changes nothing. */
export interface ImportPlan {
  /** Entries that are new here, or better than those here. */
  added: Record<ShownKind, number>;
  refused: Skipped[];
  /** Only those that the player has not chosen on this device. They are the caller's to put in force. */
  settings: Record<string, unknown>;
  /** Resolves with whether all of it is stored. */
  carryOut(): Promise<boolean>;
}

type Write = () => Promise<boolean>;

function planMerge<Item>(
  collection: Collection<Item>,
  incoming: Map<string, Item[]>,
  writes: Write[],
): number {
  const { format } = collection;
  let added = 0;
  for (const [name, entries] of incoming) {
    const other = merged(format, entries);
    const news = newEntries(format, collection.get(name), merged(format, [collection.get(name), other]));
    if (news.length > 0) writes.push(() => collection.change(name, (held) => merged(format, [held, other])));
    added += news.length;
  }
  return added;
}

function isFurther(save: Save, held: Save | undefined): boolean {
  const stepsIn = ({ code }: Save): number => replayIn(code)?.steps ?? Number.POSITIVE_INFINITY;
  return held?.id === save.id ? stepsIn(save) > stepsIn(held) : !held?.code;
}

/** An unfinished game takes a free slot, or replaces an earlier save of itself. */
function planSaves(
  { saves, months }: Collections,
  { valid }: Validated,
  writes: Write[],
  refused: Skipped[],
): number {
  const counted = new Set(months.entries().flatMap(([, { games }]) => games.map(({ id }) => id)));
  let added = 0;
  for (const [mode, [save]] of valid.saves) {
    const held = saves.get(mode);
    if (!save || (counted.has(save.id) && held?.id !== save.id)) continue;
    if (isFurther(save, held)) {
      added += 1;
      const change = (stored: Save | undefined): Save | undefined =>
        isFurther(save, stored) ? makeSave(save, save.code, stored) : stored;
      writes.push(() => saves.change(mode, change));
    } else if (held?.id !== save.id)
      refused.push({ kind: 'saves', name: mode, label: '', cause: 'occupied' });
  }
  return added;
}

/** The collections must have been loaded. */
export function planImport(collections: Collections, validated: Validated): ImportPlan {
  const { valid } = validated;
  const refused = [...validated.refused];
  const writes: Write[] = [];
  const chosen = collections.settings.get('')?.values ?? {};
  const offered = merged(collections.settings.format, valid.settings.get('') ?? [])?.values ?? {};
  const settings = Object.entries(offered).filter(([name]) => !Object.hasOwn(chosen, name));
  planMerge(collections.levelWins, valid.levelWins, writes);
  const added = {
    tables: planMerge(collections.tables, valid.tables, writes),
    campaign: planMerge(collections.campaign, valid.campaign, writes),
    levels: planLevels(collections, valid, writes),
    saves: planSaves(collections, validated, writes, refused),
    months: planMerge(collections.months, valid.months, writes),
    daily: planMerge(collections.daily, valid.daily, writes),
    settings: settings.length,
  };
  return {
    added,
    refused,
    settings: Object.fromEntries(settings),
    carryOut: async () => (await Promise.all(writes.map((write) => write()))).every(Boolean),
  };
}
