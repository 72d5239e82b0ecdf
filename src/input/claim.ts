import type { PadEvent } from './gamepads';

/** Each says whether it used the input. What it leaves goes on to the menus and the game. */
export interface Claim {
  onKey?(event: KeyboardEvent): boolean;
  onPad?(event: PadEvent): boolean;
}

const claims: Claim[] = [];

function offerKey(event: KeyboardEvent): void {
  if (!claims.at(-1)?.onKey?.(event)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Gives a dialog the first say on keys and pads, until it calls the result. The latest claim holds. */
export function claimInput(claim: Claim): () => void {
  claims.push(claim);
  window.addEventListener('keydown', offerKey, true);
  return () => {
    if (claims.includes(claim)) claims.splice(claims.indexOf(claim), 1);
    if (claims.length === 0) window.removeEventListener('keydown', offerKey, true);
  };
}

export function isClaimed(event: PadEvent): boolean {
  return claims.at(-1)?.onPad?.(event) ?? false;
}
