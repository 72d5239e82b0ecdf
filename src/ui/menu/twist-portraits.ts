import { TWISTS, type TwistId } from '../../engine/features/twists/twists';
import { alter, build, put } from './dressing';
import type { Portrait } from './portraits';

const SNAKE = { size: [6, 4], tail: [0, 2], path: 'rur' } satisfies Partial<Portrait>;

function portrait(
  id: TwistId,
  food: Portrait['food'],
  dress: Portrait['dress'],
  more: Partial<Portrait> = {},
): Portrait {
  return {
    ...SNAKE,
    food,
    ...more,
    dress(game) {
      game.rules.twists = [id];
      dress?.(game);
    },
  };
}

export const TWIST_PORTRAITS: Readonly<Record<TwistId, Portrait>> = {
  bricks: portrait('bricks', [[5, 1]], (game) => build(game, [4, 0], [3, 2], [5, 3])),
  portals: portrait(
    'portals',
    [
      [4, 1],
      [3, 3],
    ],
    (game) => alter(game, {}, { number: 0, isSecond: true }),
  ),
  flip: portrait('flip', [[5, 2]], undefined, { tail: [4, 2], path: 'lull' }),
  mirror: portrait('mirror', [], undefined, { tail: [0, 1], path: 'urrr', image: true }),
  flies: portrait(
    'flies',
    [
      [4, 1],
      [3, 3],
    ],
    (game) => alter(game, { course: 0 }, { course: 1 }),
  ),
  poison: portrait('poison', [[5, 1]], (game) => put(game, 'poison', 4, 1)),
  keys: portrait('keys', [[4, 3]], (game) => {
    alter(game, { isLocked: true });
    put(game, 'key', 4, 1);
  }),
  fog: portrait('fog', [[5, 3]], (game) => {
    game.tick = 5;
    game.gauges.light = 55;
  }),
  mines: portrait('mines', [], (game) => put(game, 'mine', 4, 2, 7)),
  gaps: portrait(
    'gaps',
    [],
    (game) => TWISTS.gaps.after?.spawn?.(game, { turns: [], moves: [], events: [] }),
    { tail: [0, 3], path: 'uurrdrr' },
  ),
};
