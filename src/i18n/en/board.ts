/** The texts that the first paint needs. All others are in menus.ts, which loads later. */
export const board = {
  modeNames: {
    classic: 'Classic',
    stages: 'Stages',
    rush: 'Rush',
    yard: 'Yard',
    wrap: 'Wrap',
    turbo: 'Turbo',
  },
  board: 'Game board',
  menu: 'Menu',
  pause: 'Pause',
  resume: 'Resume',
  dpad: 'Direction pad',
  directions: { up: 'Up', right: 'Right', down: 'Down', left: 'Left' },
  stats: {
    score: 'Score',
    best: 'Best',
    fewestSteps: 'Fewest',
    length: 'Length',
    level: 'Level',
    speed: 'Speed',
  },
  startByTouch: 'Swipe to start',
  startByKeys: 'Press an arrow key to start',
};
