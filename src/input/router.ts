import { DIRECTIONS, type Direction } from '../engine/direction';
import type { Intent } from '../play/intent';
import type { Sessions } from '../play/sessions';
import { toBoard, type View } from '../render/view';
import type { PadEvent } from './gamepads';
import { DEFAULT_KEYS, type KeyMap } from './key-map';

/** `touch` is a swipe or a tap on the board, and `button` the d-pad or the HUD. */
export type Device = 'keys' | 'touch' | 'button' | 'gamepad';

/** The player's own keys and way of steering. */
export interface Scheme {
  keys: KeyMap;
  /** For a scheme other than four directions. Says whether it took the intent. */
  take?: ((intent: Intent, device: Device) => boolean) | undefined;
}

/** Takes raw input before anything else: a dialog that asks for a key, or players who share the device. */
export interface Claim {
  onKey?(event: KeyboardEvent): boolean;
  onPad?(event: PadEvent): boolean;
  onSwipe?(direction: Direction, start: PointerEvent): void;
}

/** Says who gets an input: the latest claim, or else the scheme, or else the active session. */
export interface Router {
  route(intent: Intent, device: Device): void;
  routeSwipe(direction: Direction, start: PointerEvent): void;
  isClaimed(event: PadEvent): boolean;
  keys(): KeyMap;
  /** Just after a game ends, a late attempt to steer or pause must not dismiss the result. */
  isResultHeld(): boolean;
  /** Returns how to release it. */
  claim(claim: Claim): () => void;
  useScheme(scheme: Scheme): void;
}

const RESULT_HOLD_MS = 700;

export function createRouter(sessions: Sessions, view: () => View): Router {
  let claims: Claim[] = [];
  let scheme: Scheme | undefined;
  let heldUntil = 0;
  let wasRunning = false;

  function route(intent: Intent, device: Device): void {
    const isHeld = performance.now() < heldUntil && (intent === 'action' || intent === 'confirm');
    if (isHeld || scheme?.take?.(intent, device)) return;
    // The board may be drawn turned, and directions come as the screen shows them.
    const direction = DIRECTIONS.find((each) => each === intent);
    sessions.active().handle(direction ? toBoard(view(), direction) : intent, performance.now());
  }

  function offerKey(event: KeyboardEvent): void {
    if (!claims.at(-1)?.onKey?.(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  window.addEventListener('keydown', offerKey, true);
  sessions.listen(({ type }, session) => {
    if (type !== 'screen') return;
    const screen = session.screen();
    const hasEnded = wasRunning && (screen === 'over' || screen === 'won');
    heldUntil = hasEnded ? performance.now() + RESULT_HOLD_MS : 0;
    wasRunning = screen === 'running';
    // A button that kept the focus would take the next Space for itself.
    if (screen === 'running') (document.activeElement as HTMLElement | null)?.blur();
  });

  return {
    route,
    routeSwipe(direction, start) {
      const onSwipe = claims.at(-1)?.onSwipe;
      if (onSwipe) onSwipe(direction, start);
      else route(direction, 'touch');
    },
    isClaimed: (event) => claims.at(-1)?.onPad?.(event) ?? false,
    keys: () => scheme?.keys ?? DEFAULT_KEYS,
    isResultHeld: () => performance.now() < heldUntil,
    claim(claim) {
      claims.push(claim);
      return () => {
        claims = claims.filter((other) => other !== claim);
      };
    },
    useScheme(next) {
      scheme = next;
    },
  };
}
