import type { Theme } from '../themes/theme';

/** What tells a snake from the others: a colour, and a mark on every segment. */
export interface Skin {
  colour: string;
  markColour: string;
  /** SVG path data around the origin, in cells. */
  mark: string;
}

const MARKS = [
  'M0-.25.2 0 0 .25-.2 0Z',
  'M-.19 0a.19.19 0 0 0 .38 0a.19.19 0 0 0-.38 0',
  'M-.07-.23h.14v.16h.16v.14H.07v.16h-.14V.07h-.16v-.14h.16Z',
  'M0-.23.23.17h-.46Z',
  'M-.23 0a.23.23 0 0 0 .46 0a.23.23 0 0 0-.46 0M-.13 0a.13.13 0 0 1 .26 0a.13.13 0 0 1-.26 0',
  'M-.22-.18h.44v.12h-.44ZM-.22.06h.44v.12h-.44Z',
  'M-.2-.2h.2v.2h-.2ZM0 0h.2v.2H0Z',
  'M-.2-.21h.4L.04 0 .2.21h-.4L-.04 0Z',
];

/** For light floors and for dark ones. The first four differ most, since most games have no more. */
const COLOURS = {
  light: ['#6a43d8', '#b04a00', '#06689e', '#b3186d', '#1d6b35', '#3b4252', '#7a4a2a', '#1c2f9e'],
  dark: ['#55dca5', '#ffa24d', '#6cb8ff', '#ff8ccb', '#f2e35c', '#e8ecf4', '#b79bff', '#d1a883'],
};

export function skinOf({ scheme, style, board }: Theme, number: number): Skin {
  const mark = MARKS[number] as string;
  // The pixel style has one colour, so only the marks differ.
  if (style === 'pixels') return { colour: board.snake, markColour: board.floor, mark };
  return {
    colour: COLOURS[scheme][number] as string,
    markColour: scheme === 'light' ? '#ffffff' : '#10131c',
    mark,
  };
}
