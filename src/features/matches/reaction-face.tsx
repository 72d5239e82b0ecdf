import type { JSX } from 'preact';
import type { Reaction } from '../../play/contestant';
import { skinOf } from '../../render/scenery/skins';
import { useLook } from '../../ui/use-look';

const EYES = 'M7 9.5a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0M14 9.5a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0';

/** On a 24×24 grid. */
const FACES: Readonly<Record<Reaction, { lines: string; shapes: string }>> = {
  goodGame: { lines: 'M7.5 14q4.5 4.5 9 0', shapes: EYES },
  laugh: { lines: 'M6.5 9.5q2-3 4 0M13.5 9.5q2-3 4 0', shapes: 'M6.5 12.5h11a5.5 6 0 0 1-11 0' },
  wow: {
    lines: 'M6.5 6q1.5-1.5 3.5-1M17.5 6Q16 4.5 14 5',
    shapes: `${EYES}M9.5 16a2.5 3 0 1 0 5 0 2.5 3 0 1 0-5 0`,
  },
  ohNo: { lines: 'M7 8l3 3M10 8l-3 3M14 8l3 3M17 8l-3 3M8 17q4-4 8 0', shapes: '' },
  tease: {
    lines: 'M14 9.5h3.5M7.5 13.5q4.5 2 9 0M12 14.5V18l-1.7 2M12 18l1.7 2',
    shapes: 'M7 9.5a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0',
  },
};

/** A snake's face, in the colour of whoever makes it. */
export function ReactionFace({ reaction, skin }: { reaction: Reaction; skin: number }): JSX.Element {
  const { colour, markColour } = skinOf(useLook().theme, skin);
  const { lines, shapes } = FACES[reaction];
  return (
    <svg class="skin face" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="12" fill={colour} />
      <path d={shapes} fill={markColour} />
      <path d={lines} stroke={markColour} stroke-width="1.7" />
    </svg>
  );
}
