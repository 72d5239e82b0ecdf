import type { TwistView } from './twist-view';

export const flipView: TwistView = { thumbnail: { tail: [4, 2], path: 'lull', food: [[5, 2]] } };
