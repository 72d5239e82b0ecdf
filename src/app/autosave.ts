import { LISTED_MODE_IDS, type ModeId } from '../modes/modes';
import { resumeWhole } from '../play/resume';
import { isUnderWay, type Round } from '../play/round';
import type { Session } from '../play/session';
import { createEncoder, makeCode, replayIn } from '../replay/code';
import { readMirror, SAVE_PREFIX, writeMirror } from '../storage/mirror';
import { laterSave, makeSave, SAVES, type Save, type SaveLabel } from '../storage/saves';
import type { Shelf } from '../storage/shelf';

/** With the longest step and the write itself, this keeps a killed game less than a second behind. */
const SAVE_EVERY_MS = 500;

export interface AutosaveListener {
  /** Stores the score of a game that has ended or had to make room, and resolves with whether it could. */
  file(round: Round): Promise<boolean>;
  /** A game from a link, a race or a practice does not take the place of another unless the player calls `insist`. */
  onOccupied(insist: () => void): void;
}

export interface Autosave {
  /** Resolves when the stored games have been read, or cannot be. */
  ready: Promise<void>;
  /** The mode's latest save, which has no code if that game has ended. */
  latest(mode: ModeId): Save | undefined;
  /** Files a game that has ended, and marks it so that it is not resumed. */
  close(round: Round): void;
}

export function roundFrom(save: unknown): Round | undefined {
  if (!SAVES.accepts(save)) return undefined;
  const replay = replayIn(save.code);
  const round = replay && resumeWhole(save, replay, replayIn(save.rival));
  return round && isUnderWay(round) ? round : undefined;
}

function labelOf({ id, kind, ghost }: Round): SaveLabel {
  return ghost ? { id, kind, rival: makeCode(ghost.replay) } : { id, kind };
}

/** What is known about saving the game on the board. */
interface Tracked {
  round: Round;
  label: SaveLabel;
  encode(): string;
  /** How far the game had come when it was last saved, or put on the board. */
  steps: number;
  elapsedMs: number;
  /** The turns that were waiting then, joined. */
  queue: string;
  /** It has taken its mode's place, so there is nothing to check before writing it again. */
  isPlaced: boolean;
  hasAsked: boolean;
}

/**
 * A running game is saved to IndexedDB, which survives a killed browser. A game that stops is also saved to
 * the mirror, which can be written while the page unloads and read before the first paint.
 */
export function startAutosave(session: Session, shelf: Shelf<Save>, listener: AutosaveListener): Autosave {
  const closing = new Set<string>();
  let isLoaded = false;
  let tracked = track(session.round());

  function copiesOf(mode: ModeId): [mirrored: Save | undefined, stored: Save | undefined] {
    const mirrored = readMirror(SAVE_PREFIX + mode);
    return [SAVES.accepts(mirrored) ? mirrored : undefined, shelf.get(mode)];
  }

  function latestOf(mode: ModeId): Save | undefined {
    return laterSave(...copiesOf(mode));
  }

  function track(round: Round): Tracked {
    const encode = createEncoder(round.replay);
    // A resumed game's past is encoded now, while nothing moves.
    encode();
    const latest = latestOf(round.mode);
    const isSaved = latest?.id === round.id && replayIn(latest.code)?.steps === round.game.steps;
    const { steps, elapsedMs } = isSaved ? round.game : { steps: 0, elapsedMs: -SAVE_EVERY_MS };
    const queue = round.queue.join();
    return {
      round,
      label: labelOf(round),
      encode,
      steps,
      elapsedMs,
      queue,
      isPlaced: false,
      hasAsked: false,
    };
  }

  function store(mode: ModeId, save: Save): void {
    // Unread, the stored record may be a game whose score has not been counted yet.
    if (isLoaded) void shelf.supersede(mode, (stored) => laterSave(save, stored));
  }

  function write(mode: ModeId, label: SaveLabel, code: string | null): void {
    const save = makeSave(label, code, latestOf(mode));
    writeMirror(SAVE_PREFIX + mode, save);
    store(mode, save);
  }

  /** Before `round` takes their place: other games, and this one as another tab has played it further. */
  function countDisplaced({ id, game }: Round, copies: (Save | undefined)[]): void {
    const isFurther = (copy: Save): boolean =>
      !game.rules.forgiving && (replayIn(copy.code)?.steps ?? 0) > game.steps;
    for (const copy of copies) {
      const displaced = copy?.code && (copy.id !== id || isFurther(copy)) && roundFrom(copy);
      if (displaced) void listener.file(displaced);
    }
  }

  function save(game: Tracked, insists = false): void {
    const { round } = game;
    if (!isUnderWay(round)) return;
    fileLeftOvers(copiesOf(round.mode));
    const copies = copiesOf(round.mode);
    const latest = laterSave(...copies);
    if (round.kind !== 'own' && !insists && (!isLoaded || (latest?.code && latest.id !== round.id))) {
      if (isLoaded && !game.hasAsked) listener.onOccupied(() => save(game, true));
      game.hasAsked = isLoaded;
      return;
    }
    countDisplaced(round, copies);
    write(round.mode, { ...game.label, queue: [...round.queue] }, game.encode());
    game.steps = round.game.steps;
    game.queue = round.queue.join();
    game.isPlaced = isLoaded;
  }

  function vacate(round: Round, unfiled?: string): void {
    const { id, kind, mode } = round;
    const copies = copiesOf(mode);
    if (laterSave(...copies)?.id !== id) return;
    countDisplaced(round, copies);
    write(mode, { id, kind, ...(unfiled && { unfiled }) }, null);
  }

  /** The save holds the whole game until its score is stored, so a page that dies in between loses nothing. */
  async function close(round: Round): Promise<void> {
    closing.add(round.id);
    vacate(round, makeCode(round.replay));
    if (!(await listener.file(round))) return;
    if (latestOf(round.mode)?.unfiled) vacate(round);
    closing.delete(round.id);
  }

  /** Games that ended on a page that did not live to store their scores. */
  function fileLeftOvers(copies: (Save | undefined)[]): void {
    for (const save of copies) {
      const replay = save && !closing.has(save.id) && replayIn(save.unfiled);
      const round = replay && resumeWhole(save, replay);
      if (round) void close(round);
    }
  }

  function saveOnTheMove(): void {
    const { round, label, isPlaced, encode } = tracked;
    if (session.screen() !== 'running') return;
    if (isPlaced) store(round.mode, makeSave(label, encode(), shelf.get(round.mode)));
    else save(tracked);
  }

  /** An unchanged game is never saved again: it may be from an old mirror, and the new date would beat the truth. */
  function saveIfAhead(): void {
    const { game, queue } = tracked.round;
    const hasNewTurns = tracked.queue !== queue.join() && session.screen() === 'paused';
    if (tracked.steps !== game.steps || hasNewTurns) save(tracked);
    // Another tab may take the place while this one rests.
    tracked.isPlaced = false;
  }

  session.listen(({ type }) => {
    const round = session.round();
    if (tracked.round !== round) tracked = track(round);
    // Rewound to its very start, a game is no longer under way.
    if (type === 'board' && round.game.steps === 0) vacate(round);
    if (type === 'screen') saveIfAhead();
    const isDue = round.game.rules.stepwise || round.game.elapsedMs - tracked.elapsedMs >= SAVE_EVERY_MS;
    if (type === 'stepped' && isDue) {
      tracked.elapsedMs = round.game.elapsedMs;
      // After the frame, so that saving never delays a picture.
      setTimeout(saveOnTheMove);
    }
  });

  saveIfAhead();
  const ready = shelf.load().then(() => {
    isLoaded = true;
    fileLeftOvers([...LISTED_MODE_IDS, 'custom' as const].flatMap(copiesOf));
    const [mirrored, stored] = copiesOf(tracked.round.mode);
    const isOnlyMirrored = mirrored?.id === tracked.round.id && mirrored.savedAt > (stored?.savedAt ?? 0);
    if (isOnlyMirrored) save(tracked);
    else saveIfAhead();
  });

  return {
    ready,
    latest: latestOf,
    close: (round) => void close(round),
  };
}
