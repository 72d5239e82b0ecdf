import { isModeId, type ModeId } from '../modes/modes';
import { isUnderWay, type Round } from '../play/round';
import type { Session } from '../play/session';
import { createEncoder, parseCode } from '../replay/code';
import { playToEnd } from '../replay/playback';
import type { Replay } from '../replay/replay';
import { readMirror, SAVE_PREFIX, writeMirror } from '../storage/mirror';
import { laterSave, makeSave, SAVES, type Save } from '../storage/saves';
import type { Shelf } from '../storage/shelf';

/** With the longest step and the write itself, this keeps a killed game less than a second behind. */
const SAVE_EVERY_MS = 500;

export interface AutosaveListener {
  /** A mode keeps one unfinished game, and this one had to make room. */
  onDisplaced(round: Round): void;
  /** A link's game does not take the place of another unless the player calls `insist`. */
  onOccupied(insist: () => void): void;
}

export interface Autosave {
  /** Resolves when the stored games have been read, or cannot be. */
  ready: Promise<void>;
  unfinished(mode: ModeId): Save | undefined;
  /** Marks a game as ended, so that it is not resumed. */
  close(round: Round): void;
}

export function replayOf(save: Save | undefined): Replay | undefined {
  const parsed = save?.code ? parseCode(save.code) : undefined;
  return parsed && 'replay' in parsed ? parsed.replay : undefined;
}

export function roundFrom(save: unknown): Round | undefined {
  if (!SAVES.accepts(save)) return undefined;
  const replay = replayOf(save);
  if (!replay || !isModeId(replay.mode)) return undefined;
  const round = {
    id: save.id,
    mode: replay.mode,
    ranked: save.ranked,
    game: playToEnd(replay),
    replay,
    queue: [],
  };
  return isUnderWay(round) ? round : undefined;
}

/**
 * Each save goes to IndexedDB, which survives a killed browser, and to the mirror, which is written even
 * while the page unloads and can be read before the first paint.
 */
export function startAutosave(session: Session, shelf: Shelf<Save>, listener: AutosaveListener): Autosave {
  let isLoaded = false;
  let last: { round: Round; steps: number; elapsedMs: number } | undefined;
  let askedAbout: Round | undefined;
  let encoding: { round: Round; encode(): string } | undefined;

  function copiesOf(mode: ModeId): [mirrored: Save | undefined, stored: Save | undefined] {
    const mirrored = readMirror(SAVE_PREFIX + mode);
    return [SAVES.accepts(mirrored) ? mirrored : undefined, shelf.get(mode)];
  }

  function write({ id, mode, ranked }: Round, code: string | null, before: Save | undefined): void {
    const save = makeSave(id, ranked, code, before);
    writeMirror(SAVE_PREFIX + mode, save);
    // Unread, the stored record may be a game whose score has not been counted yet.
    if (isLoaded) void shelf.change(mode, (stored) => laterSave(save, stored));
  }

  function save(round: Round, insists = false): void {
    if (!isUnderWay(round)) return;
    const { steps, elapsedMs } = round.game;
    last = { round, steps, elapsedMs };
    const copies = copiesOf(round.mode);
    const latest = laterSave(...copies);
    const isOther = (copy: Save | undefined): boolean => !!copy?.code && copy.id !== round.id;
    if (!round.ranked && !insists && (!isLoaded || isOther(latest))) {
      if (isLoaded && askedAbout !== round) listener.onOccupied(() => save(round, true));
      if (isLoaded) askedAbout = round;
      return;
    }
    for (const other of copies.filter(isOther).map(roundFrom)) if (other) listener.onDisplaced(other);
    if (encoding?.round !== round) encoding = { round, encode: createEncoder(round.replay) };
    write(round, encoding.encode(), latest);
  }

  session.listen(({ type }) => {
    const round = session.round();
    const since = last?.round === round ? last : undefined;
    if (type === 'screen' && since && since.steps !== round.game.steps) save(round);
    if (type === 'stepped' && (!since || round.game.elapsedMs - since.elapsedMs >= SAVE_EVERY_MS)) {
      last = { round, steps: -1, elapsedMs: round.game.elapsedMs };
      // After the frame, so that saving never delays a picture.
      setTimeout(() => session.round() === round && save(round));
    }
  });

  // A game that began before this code arrived has no save yet.
  if (laterSave(...copiesOf(session.round().mode))?.id !== session.round().id) save(session.round());
  const ready = shelf.load().then(() => {
    isLoaded = true;
    if (last) save(session.round());
  });

  return {
    ready,
    unfinished(mode) {
      const latest = laterSave(...copiesOf(mode));
      return latest?.code ? latest : undefined;
    },
    close(round) {
      const latest = laterSave(...copiesOf(round.mode));
      if (latest?.id === round.id) write(round, null, latest);
    },
  };
}
