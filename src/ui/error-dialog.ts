export interface ErrorDialog {
  title: string;
  text: string;
  /** The first is the one to try first. */
  actions: [label: string, run: () => void][];
  aside: string;
  /** Without it, the player must take one of the actions. */
  onDismiss?: () => void;
}

/** A snake that has tied itself in a loop: its body, its head and its eyes. */
const DRAWING = ['M6 40c16 6 46 2 46-20 0-17-24-17-24 0 0 22 30 28 44 8', 'M73 27l2-3', 'M71 22h0M78 26h0'];

let dialog: HTMLDialogElement | undefined;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

function drawing(): Element {
  const shape = (tag: string, attribute: string, value: string): Element => {
    const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
    made.setAttribute(attribute, value);
    return made;
  };
  const svg = shape('svg', 'viewBox', '0 0 88 52');
  svg.setAttribute('aria-hidden', 'true');
  svg.append(...DRAWING.map((path) => shape('path', 'd', path)));
  return svg;
}

export function hideErrorDialog(): void {
  dialog?.remove();
  dialog = undefined;
}

/** Plain DOM, styled by the page itself, because it must work when nothing else does. */
export function showErrorDialog({ title, text, actions, aside, onDismiss }: ErrorDialog): void {
  hideErrorDialog();
  // A browser closes a dialog on Escape or Back, whatever the page says.
  const shown = element('dialog', { id: 'error', onclose: onDismiss ?? (() => shown.showModal()) });
  shown.setAttribute('role', 'alertdialog');
  shown.setAttribute('aria-labelledby', 'error-title');
  shown.setAttribute('aria-describedby', 'error-text');
  shown.dataset.modal = '';
  shown.append(
    drawing(),
    element('h2', { id: 'error-title', textContent: title }),
    element('p', { id: 'error-text', textContent: text }),
    ...actions.map(([textContent, onclick]) => element('button', { textContent, onclick })),
    element('small', { textContent: aside }),
  );
  document.body.append(shown);
  shown.showModal();
  dialog = shown;
}
