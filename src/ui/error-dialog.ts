import { boardTexts } from '../i18n/texts';

export interface ErrorDialog {
  title: string;
  text: string;
  /** The first is the one to try first. */
  actions: [label: string, run: () => void][];
  aside: string;
  onDismiss?: () => void;
}

/** A snake that has tied itself in a loop: its body, its head and its eyes. */
const DRAWING =
  '<svg viewBox="0 0 88 52" aria-hidden="true"><path d="M6 40c16 6 46 2 46-20 0-17-24-17-24 0 0 22 30 28 44 8"/><path d="M73 27l2-3"/><path d="M71 22h0M78 26h0"/></svg>';

let dialog: HTMLDialogElement | undefined;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

/** Plain DOM, styled by the page itself, because it must work when nothing else does. It can always be closed. */
export function showErrorDialog({ title, text, actions, aside, onDismiss }: ErrorDialog): void {
  function dismiss(): void {
    shown.remove();
    onDismiss?.();
  }

  dialog?.remove();
  // A gamepad's B only cancels, and Back may only close.
  const shown = element('dialog', { id: 'error', innerHTML: DRAWING, oncancel: dismiss, onclose: dismiss });
  // Chrome does not cancel it on Escape once the pause panel has opened behind it.
  shown.onkeydown = (event) => {
    event.stopPropagation();
    if (event.key !== 'Escape') return;
    event.preventDefault();
    dismiss();
  };
  shown.setAttribute('role', 'alertdialog');
  shown.setAttribute('aria-labelledby', 'error-title');
  shown.setAttribute('aria-describedby', 'error-text');
  shown.dataset.modal = '';
  shown.append(
    element('h2', { id: 'error-title', textContent: title }),
    element('p', { id: 'error-text', textContent: text }),
    ...actions.map(([textContent, onclick]) => element('button', { textContent, onclick })),
    element('button', { textContent: boardTexts().missing.playOn, onclick: dismiss }),
    element('small', { textContent: aside }),
  );
  document.body.append(shown);
  shown.showModal();
  dialog = shown;
}
