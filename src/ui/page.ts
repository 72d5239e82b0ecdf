/** The parts of index.html that the game works with. */
export interface Page {
  app: HTMLElement;
  canvas: HTMLCanvasElement;
  modeName: HTMLElement;
  stats: HTMLElement;
  menuButton: HTMLElement;
  pauseButton: HTMLElement;
  rewindButton: HTMLElement;
  hint: HTMLElement;
  countIn: HTMLElement;
  dpad: HTMLElement;
  screens: HTMLElement;
}

export function findPage(): Page {
  const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
  return {
    app: byId('app'),
    canvas: byId('board') as HTMLCanvasElement,
    modeName: byId('mode-name'),
    stats: byId('stats'),
    menuButton: byId('menu-button'),
    pauseButton: byId('pause-button'),
    rewindButton: byId('rewind-button'),
    hint: byId('hint'),
    countIn: byId('count-in'),
    dpad: byId('dpad'),
    screens: byId('screens'),
  };
}

/** Writing the same text again would still cost a layout. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
