import { computed, signal } from '@preact/signals-core';

export const locale = signal('en');

const numbers = computed(() => new Intl.NumberFormat(locale.value));

export function formatNumber(value: number): string {
  // Below a thousand there is nothing to group, which spares the first paint a formatter.
  return Number.isInteger(value) && value < 1000 ? String(value) : numbers.value.format(value);
}
