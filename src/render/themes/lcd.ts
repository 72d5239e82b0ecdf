import type { Theme } from './theme';

export const lcd: Theme = {
  scheme: 'light',
  style: 'pixels',
  ruled: true,
  corners: 4,
  font: 'ui-monospace, Menlo, Consolas, monospace',
  page: {
    page: '#aebd8c',
    panel: '#bccb9a',
    control: '#a0b07e',
    line: '#4a5638',
    text: '#1c2414',
    muted: '#303b23',
    accent: '#1c2414',
    onAccent: '#c9d7a8',
  },
  board: {
    floor: '#b9c996',
    chequer: '#b9c996',
    grid: '#acbc89',
    frame: '#222c18',
    snake: '#222c18',
    outline: '#222c18',
    markings: '#b9c996',
    eye: '#b9c996',
    pupil: '#222c18',
    apple: '#222c18',
    leaf: '#222c18',
    egg: '#b9c996',
    danger: '#222c18',
  },
};
