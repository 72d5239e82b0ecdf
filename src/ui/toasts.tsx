import { type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Language } from '../i18n/language';
import { menuTexts } from '../i18n/texts';
import { IconButton } from './components/buttons';
import './toasts.css';

export interface Toast {
  /** A toast replaces an earlier one with the same id. */
  id: string;
  /** A function, so that it follows a change of language. */
  text(texts: Language): string;
  /** `brief` goes by itself, and `untilPlay` when a game starts. */
  stays: 'brief' | 'untilPlay' | 'untilDismissed';
  /** From 0 to 1. Such a toast goes with its work, and has no button to dismiss it. */
  progress?: ReadonlySignal<number>;
  isHidden?(): boolean;
  action?: { label(texts: Language): string; run(): void };
}

const toasts = signal<readonly Toast[]>([]);

export function dismissToast(id: string): void {
  toasts.value = toasts.peek().filter((toast) => toast.id !== id);
}

export function showToast(toast: Toast): void {
  dismissToast(toast.id);
  toasts.value = [...toasts.peek(), toast];
}

export function dismissToastsForPlay(): void {
  toasts.value = toasts.peek().filter(({ stays }) => stays === 'untilDismissed');
}

/** `onlyProgress` is for a screen that other notices would cover. */
export function Toasts({ onlyProgress }: { onlyProgress?: boolean }): JSX.Element {
  const shown = toasts.value.filter(({ isHidden, progress }) => !isHidden?.() && (progress || !onlyProgress));
  return (
    <div class="toasts" role="status">
      {shown.map(({ id, text, stays, progress, action }) => (
        // A brief toast is timed by its animation, so that a screen at rest holds no timer.
        <div key={id} class={`toast ${stays}`} onAnimationEnd={() => dismissToast(id)}>
          <p>{text(menuTexts())}</p>
          {progress && <progress aria-label={text(menuTexts())} value={progress} />}
          {action && (
            <button type="button" class="button" onClick={action.run}>
              {action.label(menuTexts())}
            </button>
          )}
          {stays !== 'brief' && !progress && (
            <IconButton icon="close" label={menuTexts().dismiss} onClick={() => dismissToast(id)} />
          )}
        </div>
      ))}
    </div>
  );
}
