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

/** What is known about saving the game on the board. */
interface Tracked {
  round: Round;
  encode(): string;
  /** How far the game had come when it was last saved, or put on the board. */
  steps: number;
  elapsedMs: number;
  /** It has taken its mode's place, so there is nothing to check before writing it again. */
  isPlaced: boolean;
  hasAsked: boolean;
}

/**
 * A running game is saved to IndexedDB, which survives a killed browser. A game that stops is also saved to
 * the mirror, which can be written while the page unloads and read before the first paint.
 */
export function startAutosave(session: Session, shelf: Shelf<Save>, listener: AutosaveListener): Autosave {
  let isLoaded = false;
  let tracked = track(session.round());

  function copiesOf(mode: ModeId): [mirrored: Save | undefined, stored: Save | undefined] {
    const mirrored = readMirror(SAVE_PREFIX + mode);
    return [SAVES.accepts(mirrored) ? mirrored : undefined, shelf.get(mode)];
  }

  function track(round: Round): Tracked {
    const encode = createEncoder(round.replay);
    // A resumed game's past is encoded now, while nothing moves.
    const isSaved = laterSave(...copiesOf(round.mode))?.id === round.id && encode();
    const { steps, elapsedMs } = isSaved ? round.game : { steps: 0, elapsedMs: -SAVE_EVERY_MS };
    return { round, encode, steps, elapsedMs, isPlaced: false, hasAsked: false };
  }

  function store(mode: ModeId, save: Save): void {
    // Unread, the stored record may be a game whose score has not been counted yet.
    if (isLoaded) void shelf.change(mode, (stored) => laterSave(save, stored));
  }

  function write({ id, mode, ranked }: Round, code: string | null): void {
    const save = makeSave(id, ranked, code, laterSave(...copiesOf(mode)));
    writeMirror(SAVE_PREFIX + mode, save);
    store(mode, save);
  }

  function save(game: Tracked, insists = false): void {
    const { round } = game;
    if (!isUnderWay(round)) return;
    const copies = copiesOf(round.mode);
    const isOther = (copy: Save | undefined): boolean => !!copy?.code && copy.id !== round.id;
    if (!round.ranked && !insists && (!isLoaded || isOther(laterSave(...copies)))) {
      if (isLoaded && !game.hasAsked) listener.onOccupied(() => save(game, true));
      game.hasAsked = isLoaded;
      return;
    }
    for (const other of copies.filter(isOther).map(roundFrom)) if (other) listener.onDisplaced(other);
    write(round, game.encode());
    game.steps = round.game.steps;
    game.isPlaced = isLoaded;
  }

  function saveOnTheMove(): void {
    const { round, isPlaced, encode } = tracked;
    if (session.screen() !== 'running') return;
    if (isPlaced) store(round.mode, makeSave(round.id, round.ranked, encode(), shelf.get(round.mode)));
    else save(tracked);
  }

  function saveIfAhead(): void {
    if (tracked.steps !== tracked.round.game.steps) save(tracked);
    // Another tab may take the place while this one rests.
    tracked.isPlaced = false;
  }

  session.listen(({ type }) => {
    const round = session.round();
    if (tracked.round !== round) tracked = track(round);
    if (type === 'screen') saveIfAhead();
    if (type === 'stepped' && round.game.elapsedMs - tracked.elapsedMs >= SAVE_EVERY_MS) {
      tracked.elapsedMs = round.game.elapsedMs;
      // After the frame, so that saving never delays a picture.
      setTimeout(saveOnTheMove);
    }
  });

  saveIfAhead();
  const ready = shelf.load().then(() => {
    isLoaded = true;
    const [mirrored, stored] = copiesOf(tracked.round.mode);
    const isOnlyMirrored = mirrored?.id === tracked.round.id && mirrored.savedAt > (stored?.savedAt ?? 0);
    if (isOnlyMirrored) save(tracked);
    else saveIfAhead();
  });

  return {
    ready,
    unfinished(mode) {
      const latest = laterSave(...copiesOf(mode));
      return latest?.code ? latest : undefined;
    },
    close(round) {
      if (laterSave(...copiesOf(round.mode))?.id === round.id) write(round, null);
    },
  };
}
