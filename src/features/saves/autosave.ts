import { untracked } from '@preact/signals-core';
import type { ModeId } from '../../modes/modes';
import { resumeWhole } from '../../play/resume';
import { isUnderWay, type Round } from '../../play/round';
import type { Session } from '../../play/session';
import { createEncoder, makeCode, replayIn } from '../../replay/code';
import { laterSave, makeSave, type Save, type SaveLabel } from '../../storage/records/saves';
import type { Store } from '../../storage/store';
import { isFurther, writeSlot } from './save-slots';
import { roundFrom } from './saved-round';

/** With the longest step and the write itself, this keeps a killed game less than a second behind. */
const SAVE_EVERY_MS = 500;

export interface AutosaveListener {
  /** A game has ended on a page that did not record it. */
  ended(round: Round): void;
  /** A game loses its slot, and must be recorded. */
  displaced(round: Round): void;
  /** A game from a link, a race or a practice takes another's slot only if the player calls `overwrite`. */
  slotTaken(overwrite: () => void): void;
}

/** The game on the board, and how far it had come when it was last saved or put there. */
interface Tracked {
  round: Round;
  label: SaveLabel;
  encode(): string;
  steps: number;
  elapsedMs: number;
  /** The turns that were waiting, joined. */
  queue: string;
  /** It has taken its slot, so there is nothing to check before writing it again. */
  hasSlot?: boolean;
  hasAsked?: boolean;
}

/** Saves the game on the board twice a second while it runs, and whenever it stops. Resolves when saves are read. */
export async function startAutosave(solo: Session, store: Store, on: AutosaveListener): Promise<void> {
  const { saves } = store;
  const endedIds = new Set<string>();
  let tracked = track(solo.round());

  function track(round: Round): Tracked {
    const { id, kind, ghost, game } = round;
    const encode = createEncoder(round.replay);
    // A resumed game's past is encoded now, while nothing moves.
    encode();
    const latest = saves.get(round.mode);
    const isSaved = latest?.id === id && replayIn(latest.code)?.steps === game.steps;
    const { steps, elapsedMs } = isSaved ? game : { steps: 0, elapsedMs: -SAVE_EVERY_MS };
    const label = ghost ? { id, kind, rival: makeCode(ghost.replay) } : { id, kind };
    return { round, label, encode, steps, elapsedMs, queue: round.queue.join() };
  }

  /** Reports every game in a slot that would be lost if the game `id`, at `steps`, were written over it. */
  function reportReplaced(mode: ModeId, id: string, steps: number): void {
    for (const save of new Set([saves.get(mode), saves.inDatabase.get(mode)])) {
      const replay = save && !endedIds.has(save.id) && replayIn(save.unfiled);
      const ended = replay && resumeWhole(save, replay);
      if (ended) endedIds.add(ended.id);
      if (ended) on.ended(ended);
      const displaced = save && (save.id !== id || isFurther(save, steps)) && roundFrom(save);
      if (displaced) on.displaced(displaced);
    }
  }

  function save(game: Tracked, overwrites = false): void {
    const { round } = game;
    if (!isUnderWay(round)) return;
    const latest = saves.get(round.mode);
    const isLoaded = saves.isLoaded();
    if (round.kind !== 'own' && !overwrites && (!isLoaded || (latest?.code && latest.id !== round.id))) {
      if (isLoaded && !game.hasAsked) on.slotTaken(() => save(game, true));
      game.hasAsked = isLoaded;
      return;
    }
    reportReplaced(round.mode, round.id, round.game.steps);
    writeSlot(store, round.mode, { ...game.label, queue: [...round.queue] }, game.encode());
    // Until then only the local copy is written, and the browser may have refused it.
    if (isLoaded) Object.assign(game, { steps: round.game.steps, queue: round.queue.join(), hasSlot: true });
  }

  function saveRunningGame(): void {
    const { round, label, hasSlot, encode } = tracked;
    if (solo.screen() !== 'running') return;
    if (hasSlot) {
      const next = makeSave(label, encode(), saves.inDatabase.get(round.mode));
      void saves.inDatabase.change(round.mode, (held) => laterSave(next, held), true);
    } else save(tracked);
  }

  /** An unchanged game is never saved again: it may be from an old copy, and a new date would beat a later one. */
  function saveIfAhead(): void {
    const { game, queue } = tracked.round;
    const hasNewTurns = tracked.queue !== queue.join() && solo.screen() === 'paused';
    if (tracked.steps !== game.steps || hasNewTurns) save(tracked);
    // Another tab may take the slot while this one is paused.
    tracked.hasSlot = false;
  }

  function onEnded({ id, mode, game }: Round): void {
    endedIds.add(id);
    const held = saves.get(mode);
    const further = held?.id === id && isFurther(held, game.steps) && roundFrom(held);
    if (further) on.ended(further);
  }

  solo.listen((event) =>
    untracked(() => {
      const round = solo.round();
      const { id, kind, mode, game } = round;
      if (tracked.round !== round) tracked = track(round);
      if (event.type === 'ended') onEnded(event.round);
      // Rewound to its very start, a game is no longer under way.
      if (event.type === 'board' && game.steps === 0 && saves.get(mode)?.id === id)
        writeSlot(store, mode, { id, kind }, null);
      if (event.type === 'screen') saveIfAhead();
      const isDue = game.rules.stepwise || game.elapsedMs - tracked.elapsedMs >= SAVE_EVERY_MS;
      if (event.type === 'stepped' && isDue) {
        tracked.elapsedMs = game.elapsedMs;
        // After the frame, so that saving never delays a picture.
        setTimeout(saveRunningGame);
      }
    }),
  );

  saveIfAhead();
  await saves.load();
  for (const [mode, latest] of saves.entries() as [ModeId, Save][]) {
    const steps = replayIn(latest.code ?? latest.unfiled)?.steps ?? Number.POSITIVE_INFINITY;
    reportReplaced(mode, latest.id, steps);
    if (latest !== saves.inDatabase.get(mode)) void saves.change(mode, (held) => laterSave(latest, held));
  }
  saveIfAhead();
}
