export type PlayScreen = 'ready' | 'running' | 'paused' | 'over' | 'won';
export type Screen = PlayScreen | 'menu';

export type Trigger = 'start' | 'pause' | 'resume' | 'crash' | 'win' | 'goOn' | 'openMenu' | 'closeMenu';

/** The menu lies over the screen that it was opened from, and closes onto it. */
export interface Screens {
  board: PlayScreen;
  menu: boolean;
}

const TRANSITIONS: Readonly<Record<PlayScreen, Partial<Record<Trigger, PlayScreen>>>> = {
  ready: { start: 'running', openMenu: 'ready' },
  running: { pause: 'paused', crash: 'over', win: 'won', openMenu: 'paused' },
  paused: { resume: 'running', openMenu: 'paused' },
  over: { goOn: 'ready', openMenu: 'over' },
  won: { goOn: 'ready', openMenu: 'won' },
};

/** Where a trigger leads, or `null` if it means nothing on this screen. */
export function transition({ board, menu }: Screens, trigger: Trigger): Screens | null {
  if (menu) return trigger === 'closeMenu' ? { board, menu: false } : null;
  const next = TRANSITIONS[board][trigger];
  return next ? { board: next, menu: trigger === 'openMenu' } : null;
}

export function screenOf({ board, menu }: Screens): Screen {
  return menu ? 'menu' : board;
}
