import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Look } from '../render/board';

export const LookContext = createContext<ReadonlySignal<Look> | undefined>(undefined);

/** How the board is drawn, for the pictures that must match it. */
export function useLook(): Look {
  const look = useContext(LookContext);
  if (!look) throw new Error('A picture of the board is rendered outside a LookContext');
  return look.value;
}
