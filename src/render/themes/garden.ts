import type { Theme } from './theme';

export const garden: Theme = {
  scheme: 'light',
  style: 'smooth',
  page: {
    page: '#f4f1dc',
    panel: '#fffdf3',
    control: '#e6e6c8',
    line: '#7f8a62',
    text: '#22351c',
    muted: '#526343',
    accent: '#5b34c4',
    onAccent: '#ffffff',
  },
  board: {
    floor: '#cdeb8f',
    chequer: '#c3e483',
    grid: '#a4cb66',
    frame: '#36763a',
    snake: '#6a43d8',
    outline: '#3a1f8c',
    markings: '#ffd75e',
    eye: '#ffffff',
    pupil: '#1c1142',
    apple: '#d92632',
    leaf: '#24722f',
    egg: '#fffaf0',
    danger: '#c4161c',
    shadow: '#2b5a1433',
    specks: { shape: 'grass', colour: '#abd36c' },
  },
};
