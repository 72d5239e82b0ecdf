import type { Look } from '../render/board';
import type { Art } from '../render/scenery/art';

const SVG = 'http://www.w3.org/2000/svg';

/** The board's own drawing, on a patch of its floor. */
export function emblemOf(art: Art, { theme: { board } }: Look): SVGElement {
  const emblem = document.createElementNS(SVG, 'svg');
  emblem.setAttribute('viewBox', '-.62 -.62 1.24 1.24');
  emblem.setAttribute('aria-hidden', 'true');
  emblem.classList.add('emblem');
  emblem.style.background = board.floor;
  for (const [data, colour, width] of art) {
    const path = emblem.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('d', data);
    Object.assign(
      path.style,
      width ? { stroke: board[colour], strokeWidth: `${width}px` } : { fill: board[colour], stroke: 'none' },
    );
  }
  return emblem;
}
