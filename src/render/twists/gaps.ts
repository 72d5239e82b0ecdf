import { gaps } from '../../engine/features/twists/gaps';
import { clamp, FULL_TURN, fill } from '../brush';
import { middleX, middleY } from '../view';
import type { TwistView } from './twist-view';

export const gapsView: TwistView = {
  thumbnail: {
    tail: [0, 3],
    path: 'uurrdrr',
    food: [],
    adjust: (game) => gaps.after?.spawn?.(game, { turns: [], moves: [], events: [] }),
  },
  // A hole in the body on each cell that a head may pass.
  paintOverSnakes({ context, view, colours }, { game, heads }) {
    context.beginPath();
    game.hollows.forEach((layers, cell) => {
      if (layers === 0 || game.occupants[cell]) return;
      const [x, y] = [middleX(view, cell), middleY(view, cell)];
      const radius =
        0.35 * Math.min(...heads.map((head) => clamp(Math.hypot(head.x - x, head.y - y) * 2 - 1.2)));
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, FULL_TURN);
    });
    fill(context, colours.floor);
  },
};
