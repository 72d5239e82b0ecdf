import type { ReadonlySignal } from '@preact/signals';
import { type ComponentChildren, createContext, render } from 'preact';
import { useContext } from 'preact/hooks';
import type { Look } from '../render/board';

const LookContext = createContext<ReadonlySignal<Look> | undefined>(undefined);

export function renderWithLook(children: ComponentChildren, root: Element, look: ReadonlySignal<Look>): void {
  render(<LookContext value={look}>{children}</LookContext>, root);
}

/** How the board is drawn, for the pictures that must match it. */
export function useLook(): Look {
  const look = useContext(LookContext);
  if (!look) throw new Error('A picture of the board needs renderWithLook');
  return look.value;
}
