import { cellOf, isHollow, makeHollow } from '../../body';
import type { Feature } from '../feature';

/** Every second cell of the body is a gap that a head can pass. A gap stays where it is until the tail comes. */
export const gaps: Feature = {
  relaxes: 'overlap',
  after: {
    // On `spawn`, so that it also sees the snakes at the start.
    spawn(game) {
      for (const { body, crash } of game.snakes) {
        for (let segment = 0; !crash && segment < (game.tick === 0 ? body.length : 1); segment++) {
          if ((body.head - segment) % 2 === 0 || isHollow(body, segment)) continue;
          makeHollow(body, segment);
          game.occupants[cellOf(body, segment)] = 0;
          game.hollows[cellOf(body, segment)] = (game.hollows[cellOf(body, segment)] ?? 0) + 1;
        }
      }
    },
  },
};
