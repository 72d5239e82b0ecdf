import type { Sessions } from '../play/sessions';
import type { BoardView } from '../ui/board-view';
import type { Hud } from '../ui/hud';

/** The frame loop: advance the game, then draw it. It asks for frames only while something moves. */
export function startLoop(sessions: Sessions, board: BoardView, hud: Hud): void {
  let isRequested = false;
  let frameTime = 0;

  function frame(now: number): void {
    frameTime = now;
    try {
      sessions.active().advance(now);
    } finally {
      // A player may play on after an error.
      isRequested = false;
    }
    const isAnimating = board.draw(now);
    hud.showCountIn();
    if (isAnimating || sessions.active().isMoving()) requestFrame();
  }

  function requestFrame(): void {
    if (!isRequested) requestAnimationFrame(frame);
    isRequested = true;
  }

  board.onRedrawNeeded(requestFrame);
  sessions.listen((event, session) => {
    if (event.type === 'screen') requestFrame();
    if (event.type !== 'stepped') return;
    // A step-by-step game steps on input, between frames.
    const { stepwise } = session.round().game.rules;
    board.animate(event.events, stepwise ? performance.now() : frameTime);
    if (stepwise) requestFrame();
  });
}
