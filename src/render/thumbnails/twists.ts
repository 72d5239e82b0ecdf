import { TWISTS, type TwistId } from '../../engine/features/twists/twists';
import type { ThumbnailScene } from './modes';
import { alter, build, put } from './scene-builders';

const SNAKE = { size: [6, 4], tail: [0, 2], path: 'rur' } satisfies Partial<ThumbnailScene>;

function thumbnail(
  id: TwistId,
  food: ThumbnailScene['food'],
  dress: ThumbnailScene['dress'],
  more: Partial<ThumbnailScene> = {},
): ThumbnailScene {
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

export const TWIST_THUMBNAILS: Readonly<Record<TwistId, ThumbnailScene>> = {
  bricks: thumbnail('bricks', [[5, 1]], (game) => build(game, [4, 0], [3, 2], [5, 3])),
  portals: thumbnail(
    'portals',
    [
      [4, 1],
      [3, 3],
    ],
    (game) => alter(game, {}, { number: 0, isSecond: true }),
  ),
  flip: thumbnail('flip', [[5, 2]], undefined, { tail: [4, 2], path: 'lull' }),
  mirror: thumbnail('mirror', [], undefined, { tail: [0, 1], path: 'urrr', image: true }),
  flies: thumbnail(
    'flies',
    [
      [4, 1],
      [3, 3],
    ],
    (game) => alter(game, { course: 0 }, { course: 1 }),
  ),
  poison: thumbnail('poison', [[5, 1]], (game) => put(game, 'poison', 4, 1)),
  keys: thumbnail('keys', [[4, 3]], (game) => {
    alter(game, { isLocked: true });
    put(game, 'key', 4, 1);
  }),
  fog: thumbnail('fog', [[5, 3]], (game) => {
    game.tick = 5;
    game.gauges.light = 55;
  }),
  mines: thumbnail('mines', [], (game) => put(game, 'mine', 4, 2, 7)),
  gaps: thumbnail(
    'gaps',
    [],
    (game) => TWISTS.gaps.after?.spawn?.(game, { turns: [], moves: [], events: [] }),
    { tail: [0, 3], path: 'uurrdrr' },
  ),
};
