import type { Theme } from './theme';

export const blocks: Theme = {
  scheme: 'light',
  style: 'blocks',
  ruled: true,
  corners: 6,
  page: {
    page: '#eef0f3',
    panel: '#ffffff',
    control: '#dde1e7',
    line: '#737c8a',
    text: '#1b212b',
    muted: '#4f5866',
    accent: '#166f3a',
    onAccent: '#ffffff',
  },
  board: {
    floor: '#ffffff',
    chequer: '#ffffff',
    grid: '#dde1e7',
    frame: '#39424f',
    snake: '#239a52',
    outline: '#135c31',
    markings: '#f2b01e',
    eye: '#ffffff',
    pupil: '#10151c',
    apple: '#dc2f36',
    leaf: '#135c31',
    egg: '#fff6e0',
    danger: '#dc2f36',
  },
};
