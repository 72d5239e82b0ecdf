import type { Theme } from './theme';

export const night: Theme = {
  scheme: 'dark',
  style: 'smooth',
  page: {
    page: '#0c1322',
    panel: '#17223a',
    control: '#243352',
    line: '#6c7fa8',
    text: '#edf2ff',
    muted: '#a7b6d6',
    accent: '#62e3ae',
    onAccent: '#07241a',
  },
  board: {
    floor: '#172742',
    chequer: '#1a2c4a',
    grid: '#2c4368',
    frame: '#617cb4',
    snake: '#55dca5',
    outline: '#16805f',
    markings: '#12705a',
    eye: '#ffffff',
    pupil: '#0a1a24',
    apple: '#ff6670',
    leaf: '#8ce677',
    egg: '#fff4dc',
    danger: '#ffb347',
    shadow: '#02061266',
    specks: { shape: 'stars', colour: '#2f4872' },
  },
};
