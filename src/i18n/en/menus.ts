import { formatNumber, pluralOf } from '../format';

const count = (amount: number, one: string, many: string): string =>
  `${formatNumber(amount)} ${pluralOf(amount) === 'one' ? one : many}`;

export const menus = {
  close: 'Close',
  back: 'Back',
  dismiss: 'Dismiss',
  tabs: { modes: 'Play', scores: 'Scores', settings: 'Settings', help: 'Help' },
  steps: (steps: number): string => count(steps, 'step', 'steps'),

  modes: {
    lines: {
      classic: 'Eat, grow, and mind the walls.',
      stages: 'Three short levels, in as few steps as you can.',
      rush: 'Every fourth apple speeds you up.',
      yard: 'Hunt for eggs in a yard too big to see.',
      wrap: 'No walls: leave one side, enter the other.',
      turbo: 'A big board at full tilt.',
    },
    best: (best: string): string => `Best ${best}`,
    unplayed: 'No score yet',
    unfinished: 'Continue',
  },

  options: {
    open: 'Classic options',
    board: 'Board',
    boards: { small: 'Small', medium: 'Medium', large: 'Large' },
    speed: 'Speed',
    speeds: { slow: 'Slow', normal: 'Normal', fast: 'Fast', blazing: 'Blazing' },
    edges: 'Edges',
    edgeKinds: { kill: 'Walls', wrap: 'Wrap around' },
    foods: 'Apples',
    ownTable: 'Each combination has its own top ten.',
    endsGame: 'Playing ends your unfinished Classic game. Its score counts.',
    play: 'Play',
  },

  pause: {
    title: 'Paused',
    restart: 'Restart',
    leave: 'Leave',
    counts: 'Your score counts even if you stop.',
  },

  result: {
    over: 'Game over',
    newBest: 'New best!',
    won: 'You win!',
    boardFull: 'You filled the whole board.',
    allLevels: (steps: string): string => `Every level cleared in ${steps}.`,
    levelCleared: (level: number): string => `Level ${level} cleared`,
    levelFailed: (level: number): string => `Crashed in level ${level}`,
    stepsSoFar: (steps: string): string => `${steps} so far.`,
    causes: {
      edge: 'You hit the wall.',
      wall: 'You hit a block.',
      self: 'You bit yourself.',
      snake: 'You ran into another snake.',
      headOn: 'You met another snake head on.',
    },
    rank: 'Rank',
    place: (rank: number): string => `#${rank}`,
    time: 'Time',
    unranked: 'Not ranked: the food was known beforehand.',
    name: 'Name',
    again: 'Play again',
    nextLevel: 'Next level',
    retry: 'Try again',
  },

  scores: {
    nobody: 'Player',
    empty: 'No scores yet. Eat something, and your top ten starts here.',
    table: 'Top ten',
    earlierRules: 'earlier rules',
    size: (width: number, height: number): string => `${width}×${height}`,
    foods: (foods: number): string => count(foods, 'apple', 'apples'),
    length: (length: number): string => `Length ${formatNumber(length)}`,
  },

  settings: {
    look: 'Look',
    theme: 'Theme',
    themes: { auto: 'Automatic', garden: 'Garden', night: 'Night' },
    gridLines: 'Grid lines',
    fullScreen: 'Full screen',
    controls: 'Controls',
    swipe: 'Swipe sensitivity',
    swipes: { low: 'Low', medium: 'Medium', high: 'High' },
    dpad: 'D-pad',
    dpads: { auto: 'Automatic', on: 'On', off: 'Off' },
    dpadSize: 'D-pad size',
    dpadSizes: { small: 'Small', medium: 'Medium', large: 'Large' },
    dpadSide: 'D-pad position',
    dpadSides: { left: 'Left', centre: 'Centre', right: 'Right' },
    feedback: 'Sound',
    sound: 'Sound effects',
    volume: 'Volume',
    vibration: 'Vibration',
    player: 'Player',
    name: 'Name in the high scores',
  },

  help: {
    goal: 'Eat to grow, and do not run into a wall or yourself. Fill the board to win.',
    queue: 'Quick fingers are welcome: up to three turns wait their step, so a tight U-turn always works.',
    touchTitle: 'Touch',
    touch: [
      'Swipe anywhere. Keep your finger down and draw to chain turns.',
      'Or tap the d-pad, or slide your thumb across it.',
    ],
    keysTitle: 'Keyboard',
    keys: {
      steer: 'Steer',
      pause: 'Pause and resume',
      restart: 'Restart, when paused',
      again: 'Play again',
      menu: 'Menu',
    },
    space: 'Space',
    enter: 'Enter',
    escape: 'Esc',
    keptTitle: 'Your games',
    kept: 'Scores and unfinished games are kept on this device, and nothing is sent anywhere.',
  },

  install: {
    title: 'Keep Snake on your home screen',
    button: 'Install',
    offered: 'It opens at once and plays offline.',
    apple: 'Tap Share in the browser’s bar, then Add to Home Screen.',
    manual: 'Look for Install or Add to Home Screen in your browser’s menu.',
    insecure: 'Browsers install only from an https:// address. Here it plays, but not offline.',
  },

  notices: {
    unknownMode: (mode: string): string => `There is no mode called “${mode}”, so this is your usual game.`,
    badSeed: (seed: string): string => `The seed “${seed}” is not an integer, so this is your usual game.`,
    offlineReady: 'Ready to play offline.',
    update: 'A new version is ready.',
    updateButton: 'Update',
    saveKept: 'Your unfinished game in this mode is kept, so this one is not being saved.',
    saveInstead: 'Keep this one',
    storage: {
      unavailable: 'This browser is not keeping your scores. They last until you close the game.',
      damaged: 'Some stored data was damaged. It has been set aside, and the rest is here.',
      newer: 'Some stored data comes from a newer version. It has been set aside, and the rest is here.',
    },
  },
};
