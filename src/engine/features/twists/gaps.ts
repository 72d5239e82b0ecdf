import { type Body, cellOf, isHollow, makeHollow } from '../../body';
import type { Feature, Game } from '../../state';

function openIfDue({ occupants, hollows }: Game, body: Body, segment: number): void {
  if ((body.head - segment) % 2 === 0 || isHollow(body, segment)) return;
  const cell = cellOf(body, segment);
  makeHollow(body, segment);
  occupants[cell] = 0;
  hollows[cell] = (hollows[cell] as number) + 1;
}

/** Every second cell of the body is a gap that a head can pass. A gap stays where it is until the tail comes. */
export const gaps: Feature = {
  relaxes: 'overlap',
  after: {
    // At once, because `flip` may make this head the tail before the step is over.
    move(game) {
      for (const { body, crash } of game.snakes) if (!crash) openIfDue(game, body, 0);
    },
    // Not in `setUp`, where a mirror image has yet to be placed.
    spawn(game) {
      for (const { body } of game.tick === 0 ? game.snakes : []) {
        for (let segment = 0; segment < body.length; segment++) openIfDue(game, body, segment);
      }
    },
  },
};
