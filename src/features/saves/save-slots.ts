import { LISTED_MODE_IDS, type ModeId } from '../../modes/modes';
import { resumeWhole } from '../../play/resume';
import type { Round } from '../../play/round';
import { makeCode, replayIn } from '../../replay/code';
import type { Collection } from '../../storage/collection';
import { readLocal, SAVE_PREFIX, writeLocal } from '../../storage/local-copy';
import { laterSave, makeSave, SAVES, type Save, type SaveLabel } from '../../storage/saves';
import { roundFrom } from './saved-round';

/**
 * Each mode's one place for an unfinished game. It has a copy in IndexedDB, which survives a killed browser, and
 * one in the mirror, which can be written while the page unloads and read before the first paint. No game leaves
 * its place without its score being counted.
 */
export interface SaveSlots {
  /** Reads the stored games, and counts those that ended uncounted. Resolves even if they cannot be read. */
  load(): Promise<void>;
  isLoaded(): boolean;
  /** The mode's latest save, which has no code if that game has ended. */
  latest(mode: ModeId): Save | undefined;
  /** Whether the mirror has this game from a later moment than IndexedDB. */
  isOnlyMirrored(round: Round): boolean;
  /** Counts a game that ended on a page that did not live to store its score. */
  fileLeftOvers(mode: ModeId): void;
  /** Writes both copies, after counting the game that was there. */
  take(round: Round, label: SaveLabel, code: string): void;
  /** For a game that has its place already. It skips the mirror, whose writes block the page. */
  renew(round: Round, label: SaveLabel, code: string): void;
  vacate(round: Round): void;
  /** Files a game that has ended, and marks it so that it is not resumed. */
  close(round: Round): Promise<void>;
}

/** `file` stores a game's score, and resolves with whether it could. */
export function createSaveSlots(
  collection: Collection<Save>,
  file: (round: Round) => Promise<boolean>,
): SaveSlots {
  const closing = new Set<string>();
  let isLoaded = false;

  function copiesOf(mode: ModeId): [mirrored: Save | undefined, stored: Save | undefined] {
    const mirrored = readLocal(SAVE_PREFIX + mode);
    return [SAVES.accepts(mirrored) ? mirrored : undefined, collection.get(mode)];
  }

  function latest(mode: ModeId): Save | undefined {
    return laterSave(...copiesOf(mode));
  }

  function store(mode: ModeId, save: Save): void {
    // Unread, the stored record may be a game whose score has not been counted yet.
    if (isLoaded) void collection.supersede(mode, (stored) => laterSave(save, stored));
  }

  /** Other games, and this one as another tab has played it further. */
  function countDisplaced({ id, game }: Round, copies: (Save | undefined)[]): void {
    const isFurther = (copy: Save): boolean =>
      !game.rules.forgiving && (replayIn(copy.code)?.steps ?? 0) > game.steps;
    for (const copy of copies) {
      const displaced = copy?.code && (copy.id !== id || isFurther(copy)) && roundFrom(copy);
      if (displaced) void file(displaced);
    }
  }

  function take(round: Round, label: SaveLabel, code: string | null): void {
    const copies = copiesOf(round.mode);
    countDisplaced(round, copies);
    const save = makeSave(label, code, laterSave(...copies));
    writeLocal(SAVE_PREFIX + round.mode, save);
    store(round.mode, save);
  }

  function vacate(round: Round, unfiled?: string): void {
    const { id, kind, mode } = round;
    if (latest(mode)?.id === id) take(round, { id, kind, ...(unfiled && { unfiled }) }, null);
  }

  /** The save holds the whole game until its score is stored, so a page that dies in between loses nothing. */
  async function close(round: Round): Promise<void> {
    closing.add(round.id);
    vacate(round, makeCode(round.replay));
    if (!(await file(round))) return;
    if (latest(round.mode)?.unfiled) vacate(round);
    closing.delete(round.id);
  }

  function fileLeftOvers(mode: ModeId): void {
    for (const save of copiesOf(mode)) {
      const replay = save && !closing.has(save.id) && replayIn(save.unfiled);
      const round = replay && resumeWhole(save, replay);
      if (round) void close(round);
    }
  }

  return {
    async load() {
      await collection.load();
      isLoaded = true;
      for (const mode of [...LISTED_MODE_IDS, 'custom' as const]) fileLeftOvers(mode);
    },
    isLoaded: () => isLoaded,
    latest,
    isOnlyMirrored({ id, mode }) {
      const [mirrored, stored] = copiesOf(mode);
      return mirrored?.id === id && mirrored.savedAt > (stored?.savedAt ?? 0);
    },
    fileLeftOvers,
    take,
    renew: ({ mode }, label, code) => store(mode, makeSave(label, code, collection.get(mode))),
    vacate,
    close,
  };
}
