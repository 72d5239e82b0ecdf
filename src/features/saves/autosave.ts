import type { ModeId } from '../../modes/modes';
import { isUnderWay, type Round } from '../../play/round';
import type { Session } from '../../play/session';
import { createEncoder, makeCode, replayIn } from '../../replay/code';
import type { Collection } from '../../storage/collection';
import type { Save, SaveLabel } from '../../storage/saves';
import { createSaveSlots } from './save-slots';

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

/** Decides when the game on the board is saved: twice a second while it runs, and whenever it stops. */
export function startAutosave(
  session: Session,
  collection: Collection<Save>,
  listener: AutosaveListener,
): Autosave {
  const slots = createSaveSlots(collection, listener.file);
  let tracked = track(session.round());

  function track(round: Round): Tracked {
    const encode = createEncoder(round.replay);
    // A resumed game's past is encoded now, while nothing moves.
    encode();
    const latest = slots.latest(round.mode);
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

  function save(game: Tracked, insists = false): void {
    const { round } = game;
    if (!isUnderWay(round)) return;
    slots.fileLeftOvers(round.mode);
    const latest = slots.latest(round.mode);
    const isLoaded = slots.isLoaded();
    if (round.kind !== 'own' && !insists && (!isLoaded || (latest?.code && latest.id !== round.id))) {
      if (isLoaded && !game.hasAsked) listener.onOccupied(() => save(game, true));
      game.hasAsked = isLoaded;
      return;
    }
    slots.take(round, { ...game.label, queue: [...round.queue] }, game.encode());
    game.steps = round.game.steps;
    game.queue = round.queue.join();
    game.isPlaced = isLoaded;
  }

  function saveOnTheMove(): void {
    const { round, label, isPlaced, encode } = tracked;
    if (session.screen() !== 'running') return;
    if (isPlaced) slots.renew(round, label, encode());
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
    if (type === 'board' && round.game.steps === 0) slots.vacate(round);
    if (type === 'screen') saveIfAhead();
    const isDue = round.game.rules.stepwise || round.game.elapsedMs - tracked.elapsedMs >= SAVE_EVERY_MS;
    if (type === 'stepped' && isDue) {
      tracked.elapsedMs = round.game.elapsedMs;
      // After the frame, so that saving never delays a picture.
      setTimeout(saveOnTheMove);
    }
  });

  saveIfAhead();
  const ready = slots.load().then(() => {
    if (slots.isOnlyMirrored(tracked.round)) save(tracked);
    else saveIfAhead();
  });

  return {
    ready,
    latest: slots.latest,
    close: (round) => void slots.close(round),
  };
}
