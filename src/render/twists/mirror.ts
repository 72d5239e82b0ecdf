import type { TwistView } from './twist-view';

export const mirrorView: TwistView = { thumbnail: { tail: [0, 1], path: 'urrr', food: [], image: true } };
