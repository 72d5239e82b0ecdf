import { type Signal, signal } from '@preact/signals-core';

function mediaSignal(query: string): Signal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => {
    matches.value = list.matches;
  });
  return matches;
}

export const prefersDark = mediaSignal('(prefers-color-scheme: dark)');
export const prefersReducedMotion = mediaSignal('(prefers-reduced-motion: reduce)');
const isCoarse = mediaSignal('(pointer: coarse)');
const hasTouched = signal(false);

window.addEventListener('pointerup', ({ pointerType }) => {
  if (pointerType === 'touch') hasTouched.value = true;
});

/** A laptop's touch screen counts from the first time that it is touched. */
export function isTouchScreen(): boolean {
  return isCoarse.value || hasTouched.value;
}
