import { stepsOf } from '../../modes/levels/proof';
import { checksum } from '../../replay/checksum';
import { replayIn } from '../../replay/code';
import type { Collection } from '../collection';
import { merged, newEntries } from '../records/format';
import type { Collections, Kind } from '../records/kinds';
import type { OwnLevel } from '../records/levels';
import { makeSave, type Save } from '../records/saves';
import type { Skipped, Validated } from './validation';

/** What importing a backup would do. Making a plan changes nothing. */
export interface ImportPlan {
  /** Entries that are new here, or better than those here. */
  added: Record<Kind, number>;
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

/** A level without its proof, so that winning it does not make it a different level. */
function designOf({ level }: OwnLevel): string {
  return JSON.stringify(Object.entries({ ...level, proof: '' }).sort());
}

function isBetter(own: OwnLevel, held: OwnLevel | undefined): boolean {
  const stepsToWin = ({ level }: OwnLevel): number => stepsOf(level.proof) || Number.POSITIVE_INFINITY;
  return !held || (designOf(held) === designOf(own) && stepsToWin(own) < stepsToWin(held));
}

/** A level that differs from the one of its id is kept beside it: either may hold work that the other lacks. */
function planLevels({ levels }: Collections, incoming: Map<string, OwnLevel[]>, writes: Write[]): number {
  const known = new Map(levels.entries().map(([name, own]) => [designOf(own), name]));
  const planned = new Set<string>();
  for (const [id, copies] of incoming) {
    for (const own of copies) {
      const design = designOf(own);
      const name =
        known.get(design) ?? (levels.get(id) || planned.has(id) ? `${id}-${checksum(design)}` : id);
      if (!isBetter(own, levels.get(name))) continue;
      planned.add(name);
      writes.push(() => levels.change(name, (held) => (isBetter(own, held) ? own : held)));
    }
  }
  return planned.size;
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
  const added = {
    tables: planMerge(collections.tables, valid.tables, writes),
    campaign: planMerge(collections.campaign, valid.campaign, writes),
    levels: planLevels(collections, valid.levels, writes),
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
