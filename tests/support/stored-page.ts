import { startAutosave } from '../../src/features/saves/autosave';
import { startHandover } from '../../src/features/saves/pending-games';
import { roundFrom } from '../../src/features/saves/saved-round';
import { takeOver } from '../../src/features/saves/resume-pending';
import { classicRules, DEFAULT_CLASSIC } from '../../src/modes/classic';
import { createRound } from '../../src/play/round';
import { createSession } from '../../src/play/session';
import { withCacheCopy } from '../../src/storage/cache-copy';
import { withGame } from '../../src/storage/history';
import { mergeSettings } from '../../src/storage/settings';
import { createSettingsStore } from '../../src/storage/settings-store';
import { openStore } from '../../src/storage/store';

const RULES = classicRules(DEFAULT_CLASSIC);
const MONTH = '2026-12';
let games = 0;

/** A page of classic, wired to storage as the app wires it. `loadStorage` is the later part arriving. */
export function openPage(browser, { kind = 'own', resumes = true } = {}) {
  const newRound = () => createRound({ id: `game${++games}`, mode: 'classic', rules: RULES, seed: 1, kind });
  const session = createSession(newRound(), newRound);
  const settings = createSettingsStore();
  const pending = startHandover(session);
  const store = openStore({ onChange() {}, onTrouble() {} }, withCacheCopy(browser.disk.database));
  const ended = [];
  const offers = [];
  let autosave: ReturnType<typeof startAutosave>;
  let now = 0;

  function record({ id, mode, game: { steps } }) {
    const played = { id, mode, steps, date: 0, score: 0, length: 0, meals: 0, timeMs: 0, end: 'left' };
    return store.months.change(MONTH, withGame(played));
  }

  function closeEnded() {
    if (autosave) for (const round of ended.splice(0)) autosave.close(round);
  }

  session.listen((event) => event.type === 'ended' && ended.push(event.round) && closeEnded());

  async function loadSettings() {
    const keep = (chosen) => chosen && store.settings.change('', (stored) => mergeSettings(stored, chosen));
    settings.listen(keep);
    await store.settings.load();
    if (store.settings.get('')) settings.adopt(store.settings.get(''));
    keep(settings.record());
  }

  async function loadStorage() {
    const release = takeOver({ solo: session, ended, link: {} }, resumes);
    autosave = startAutosave(session, store.saves, {
      file: record,
      onOccupied: (insist) => offers.push(insist),
    });
    closeEnded();
    pending.stop();
    const ready = Promise.all([autosave.ready, loadSettings(), store.months.load()]);
    await release(() => ready.then(store.flush));
    await ready;
    await settle();
  }

  /** Lets every write that is under way finish, with those that it leads to. */
  async function settle() {
    for (let turn = 0; turn < 3; turn++) {
      await new Promise((resolve) => setTimeout(resolve));
      await store.flush();
    }
  }

  /** Plays straight on. The wall is 14 steps from the start. */
  function play(steps: number) {
    const { game } = session.round();
    const goal = game.steps + steps;
    if (session.screen() !== 'running') session.handle('confirm');
    while (game.steps < goal && session.screen() === 'running') {
      now += 10;
      session.advance(now);
    }
    return session.round();
  }

  return {
    session,
    settings,
    store,
    pending,
    offers,
    loadStorage,
    settle,
    play,
    playAndPause(steps: number) {
      play(steps);
      session.handle('interrupt');
      return session.round();
    },
    finishGame() {
      const round = play(Infinity);
      session.handle('confirm');
      return round;
    },
    savedRound: () => roundFrom(autosave.latest('classic')),
    /** The steps of each recorded game, by its id. */
    recorded: () =>
      Object.fromEntries(store.months.get(MONTH)?.games.map(({ id, steps }) => [id, steps]) ?? []),
  };
}

export async function openLoadedPage(browser, options?) {
  const page = openPage(browser, options);
  await page.loadStorage();
  return page;
}
