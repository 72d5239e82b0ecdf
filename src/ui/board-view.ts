import { foodOf } from '../modes/modes';
import { measure, onCanvasChange } from '../platform/canvas-size';
import { onReturn } from '../platform/lifecycle';
import { ghostProgress } from '../play/ghost';
import type { Round } from '../play/round';
import type { Session } from '../play/session';
import { createRenderer, type Look, type Marker } from '../render/board';
import type { Scenery } from '../render/style';
import { fitView, gainsByTurning, type View } from '../render/view';
import type { Score } from '../storage/scores';
import type { SettingsStore } from '../storage/settings-store';
import { applyAppearance, isTouchScreen, onSystemChange } from '../ui/appearance';
import { showCountIn, showScreen, showStats, showStuck } from '../ui/hud';
import { placeOverlays } from '../ui/overlay-placement';
import type { Page } from '../ui/page';

/** Keeps the canvas and the HUD in step with the session. It asks for frames only while something moves. */
export interface Stage {
  view(): View;
  look(): Look;
  showBest(bestOf: (round: Round) => Score | undefined): void;
  useScenery(scenery: Scenery): void;
  cheer(): void;
  mark(marker: Marker | undefined): void;
}

export function createStage(
  page: Page,
  session: Session,
  preferences: SettingsStore,
  firstScenery?: Scenery,
): Stage {
  let scenery = firstScenery;
  const { canvas } = page;
  const board = createRenderer(canvas, scenery);
  let view: View | undefined;
  let look: Look;
  let marker: Marker | undefined;
  let wasUpright = false;
  let isFrameRequested = false;
  let frameTime = 0;
  let countInMs = 0;
  let bestOf = (_round: Round): Score | undefined => undefined;

  function draw(now: number): void {
    const { game, queue, mode, ghost, seats } = session.round();
    const progress = session.progress();
    const rival = ghost && { game: ghost.game, progress: ghostProgress(ghost, game, progress) };
    const isMoving = board.draw(
      { game, progress, nextTurn: queue[0], food: foodOf(mode), ghost: rival, marker, seats },
      now,
    );
    if (countInMs > 0 || session.countInMs() > 0) showCountIn(page, session.countInMs());
    countInMs = session.countInMs();
    if (isMoving || session.isMoving()) requestFrame();
  }

  function requestFrame(): void {
    if (isFrameRequested) return;
    isFrameRequested = true;
    requestAnimationFrame((now) => {
      frameTime = now;
      session.advance(now);
      isFrameRequested = false;
      draw(now);
    });
  }

  function layOut(isNewBoard = false): void {
    const { game } = session.round();
    const area = measure(canvas);
    const isUpright = window.innerHeight > window.innerWidth;
    // An address bar that comes and goes must not turn the board under a running game.
    const holdsStill = !isNewBoard && session.screen() === 'running' && isUpright === wasUpright;
    const turned = holdsStill && view ? view.turned : isUpright && gainsByTurning(game.rules, area);
    const isFirst = view === undefined;
    const hasTurned = view !== undefined && turned !== view.turned;
    wasUpright = isUpright;
    view = fitView(game.rules, area, turned);
    if (canvas.width !== area.width || canvas.height !== area.height) {
      canvas.width = area.width;
      canvas.height = area.height;
    }
    page.app.style.setProperty('--board-width', `${view.width / area.ratio}px`);
    page.app.style.setProperty('--board-height', `${view.height / area.ratio}px`);
    board.prepare(view, look);
    if (hasTurned) session.handle('interrupt');
    placeOverlays(page, game, view);
    // A resized canvas is blank, so it is drawn before the browser paints it. At the start, the first report
    // of its size does that anyway.
    if (!isFirst) draw(performance.now());
  }

  function refreshStats(): void {
    showStats(page, session.round(), bestOf(session.round()));
  }

  function refreshScreen(): void {
    showScreen(page, session.screen(), session.round(), isTouchScreen());
    refreshStats();
  }

  function dress(): void {
    look = applyAppearance(page, preferences.current(), scenery?.themes);
    refreshScreen();
    layOut();
  }

  session.listen((event) => {
    if (event.type === 'stepped') {
      const { game, ghost } = session.round();
      board.notice(game, event.events, game.rules.stepwise ? performance.now() : frameTime);
      if (game.rules.stepwise) requestFrame();
      if (ghost || game.rules.level || event.events.some(({ type }) => type !== 'turned')) refreshStats();
    } else if (event.type === 'blocked' && event.isStuck) {
      placeOverlays(page, session.round().game, view as View);
      showStuck(page, isTouchScreen());
    } else if (event.type === 'board') {
      board.forget();
      layOut(true);
    } else if (event.type === 'screen') {
      refreshScreen();
      placeOverlays(page, session.round().game, view as View);
      requestFrame();
    }
  });
  // In a game only bookkeeping changes, which is not worth a new layout.
  preferences.listen((chosen) => (chosen && session.screen() === 'running') || dress());
  onSystemChange(dress);
  onCanvasChange(canvas, () => layOut());
  onReturn(() => layOut());
  dress();

  return {
    view: () => view as View,
    look: () => look,
    showBest(source) {
      bestOf = source;
      refreshStats();
    },
    useScenery(next) {
      if (next === scenery) return;
      scenery = next;
      board.useScenery(next);
      dress();
    },
    mark(next) {
      marker = next;
      requestFrame();
    },
    cheer() {
      board.cheer(performance.now());
      requestFrame();
    },
  };
}
