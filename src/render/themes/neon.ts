import type { Theme } from './theme';

export const neon: Theme = {
  scheme: 'dark',
  style: 'smooth',
  ruled: true,
  page: {
    page: '#08030f',
    panel: '#160a29',
    control: '#2a1548',
    line: '#9464d6',
    text: '#f7efff',
    muted: '#c3a8ec',
    accent: '#2df3ff',
    onAccent: '#06121c',
  },
  board: {
    floor: '#0d051c',
    chequer: '#0d051c',
    grid: '#2b1455',
    frame: '#a94dff',
    snake: '#2df3ff',
    outline: '#d5fdff',
    markings: '#0b3a66',
    eye: '#ffffff',
    pupil: '#0d051c',
    apple: '#ff3fa4',
    leaf: '#c6ff4a',
    egg: '#fff0fa',
    danger: '#ffe14a',
    glow: '#2df3ff26',
  },
};
