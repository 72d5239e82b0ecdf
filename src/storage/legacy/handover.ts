import { readLocal, writeLocal } from '../local-copy';

/** Release d46d651 kept its pending games in one list. An entry is a pending game of version 1 with no `savedAt`. */
export function handoverEntries(): ({ id?: unknown } | null)[] {
  const entries = readLocal('handover');
  return Array.isArray(entries) ? entries : [];
}

export function removeHandoverEntry(id: string): void {
  const entries = handoverEntries();
  const others = entries.filter((entry) => entry?.id !== id);
  if (others.length < entries.length) writeLocal('handover', others);
}
