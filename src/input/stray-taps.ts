/** The longest gap, and the furthest distance, between the two taps of a pair. */
const PAIR_MS = 400;
const PAIR_PX = 44;
const CONTROLS = 'button, a, label, input, select, textarea';
const TEXT_FIELDS = 'input[type=text], textarea';

/** What a finger is on. A control that stays in place but now says or belongs to something else is another. */
function targetOf(element: Element | null): [Element | null, words: string] {
  const control = element?.closest(CONTROLS) ?? element;
  const heading = control?.closest('dialog')?.querySelector('h2')?.textContent;
  // A tap on the board dismisses a result, and with none there it starts a game.
  const hasResult = control?.matches('canvas') && document.querySelector('.panel.result') !== null;
  const label = control?.matches('button') && (control.getAttribute('aria-label') ?? control.textContent);
  return [control, `${heading} ${label} ${hasResult}`];
}

/**
 * One rule for every screen. A tap is stray if it is the second of a pair and what lay under the first has changed,
 * or if it only leaves a text field. A stray tap reaches no control. On the board its `pointerdown` still arrives,
 * as it may become a swipe, and is marked by `defaultPrevented`.
 */
export function ignoreStrayTaps(): void {
  let first: { x: number; y: number; target: ReturnType<typeof targetOf>; upAt: number } | undefined;
  let stray: 'second' | 'leavesField' | undefined;
  let isMouse = false;
  let pressed: ReturnType<typeof targetOf> | undefined;

  const isSame = (a: typeof pressed, b: typeof pressed): boolean => a?.[0] === b?.[0] && a?.[1] === b?.[1];

  function isSecondOnChanged({ clientX, clientY }: PointerEvent): boolean {
    if (!first || performance.now() - first.upAt > PAIR_MS) return false;
    if (Math.hypot(clientX - first.x, clientY - first.y) > PAIR_PX) return false;
    return !isSame(first.target, targetOf(document.elementFromPoint(first.x, first.y)));
  }

  function swallow(event: Event): void {
    if (event.cancelable) event.preventDefault();
    event.stopPropagation();
  }

  function onPointerDown(event: PointerEvent): void {
    const { clientX: x, clientY: y } = event;
    const target = event.target as Element;
    const field = document.activeElement;
    isMouse = event.pointerType === 'mouse';
    const leavesField = field?.matches(TEXT_FIELDS) && !target.closest(CONTROLS);
    stray = isSecondOnChanged(event) ? 'second' : leavesField ? 'leavesField' : undefined;
    if (stray !== 'second')
      first = { x, y, target: targetOf(document.elementFromPoint(x, y)), upAt: Number.NEGATIVE_INFINITY };
    if (stray === 'leavesField') field?.closest('dialog')?.focus({ preventScroll: true });
    // A mouse counts its own double clicks, by the system's setting, so only what acts before a click is timed.
    if (stray === 'second' && isMouse && !target.closest('canvas, [data-dpad]')) stray = undefined;
    if (!stray) return;
    event.preventDefault();
    if (target.closest(`${CONTROLS}, dialog, [data-dpad]`)) event.stopPropagation();
  }

  function onPointerUp({ clientX, clientY }: PointerEvent): void {
    const isTap = first && Math.hypot(clientX - first.x, clientY - first.y) < PAIR_PX / 4;
    if (first && isTap && stray !== 'second') first.upAt = performance.now();
  }

  function onMouse(event: MouseEvent): void {
    // A key or a screen reader made this click.
    if (event.detail === 0) return;
    const target = targetOf(event.target as Element);
    const clicks = isMouse && event.type === 'mousedown' ? event.detail : 0;
    if (clicks === 1) pressed = target;
    else if (clicks === 2 && !isSame(pressed, target)) stray = 'second';
    if (stray) swallow(event);
  }

  /** Enter that is held down repeats, onto whatever has the focus by then. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    if (!event.repeat) pressed = targetOf(document.activeElement);
    else if (!isSame(pressed, targetOf(document.activeElement))) swallow(event);
  }

  window.addEventListener('pointerdown', onPointerDown, true);
  window.addEventListener('pointerup', onPointerUp, true);
  window.addEventListener('mousedown', onMouse, true);
  window.addEventListener('click', onMouse, true);
  window.addEventListener('keydown', onKeyDown, true);
}
