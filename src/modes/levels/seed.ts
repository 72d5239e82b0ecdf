/** Everyone meets the same food in a level, so that their steps compare. */
export const LEVEL_SEED = 1;
