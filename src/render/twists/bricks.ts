import type { TwistView } from './twist-view';

export const bricksView: TwistView = { thumbnail: { walls: ['....#.', '......', '...#..', '.....#'] } };
