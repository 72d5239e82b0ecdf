import type { Theme } from './theme';

export const contrast: Theme = {
  scheme: 'dark',
  style: 'smooth',
  page: {
    page: '#000000',
    panel: '#000000',
    control: '#3a3a3a',
    line: '#ffffff',
    text: '#ffffff',
    muted: '#ffffff',
    accent: '#ffee00',
    onAccent: '#000000',
  },
  board: {
    floor: '#000000',
    chequer: '#161616',
    grid: '#5c5c5c',
    frame: '#ffffff',
    snake: '#ffee00',
    outline: '#000000',
    markings: '#2f5bff',
    eye: '#ffffff',
    pupil: '#000000',
    apple: '#38e1ff',
    leaf: '#ffffff',
    egg: '#ffffff',
    gold: '#ffa733',
    magic: '#b79bff',
    steel: '#ffffff',
    danger: '#ff5c5c',
  },
};
