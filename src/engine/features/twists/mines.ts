import { OFF_BOARD } from '../../grid';
import type { Feature } from '../feature';
import { distance } from '../places';
import { addThing, meals, removeThings, thingsOf } from '../things';

export const FUSE_STEPS = 12;
/** The timer of a mine that the body still covers. */
export const UNLIT = FUSE_STEPS + 1;

/** An eaten food leaves a mine. Once the tail has left it, it counts down and blasts 3×3; only a head is hurt. */
export const mines: Feature = {
  after: {
    collide(game, { moves, events }) {
      for (const mine of thingsOf(game, 'mine')) {
        if (mine.timer === UNLIT || --mine.timer > 0) continue;
        events.push({ type: 'blasted', cell: mine.cell });
        for (const move of moves) {
          const isHit = move.target !== OFF_BOARD && distance(game.rules, mine.cell, move.target) <= 1;
          if (isHit) move.crash ??= { cause: 'blast', cell: move.target };
        }
      }
    },
    feed(game, work) {
      removeThings(game, ({ kind, timer }) => kind === 'mine' && timer === 0);
      for (const mine of thingsOf(game, 'mine')) {
        if (mine.timer === UNLIT && !game.occupants[mine.cell] && !game.hollows[mine.cell])
          mine.timer = FUSE_STEPS;
      }
      for (const { target } of meals(work))
        addThing(game, work, { kind: 'mine', cell: target, timer: UNLIT });
    },
  },
};
