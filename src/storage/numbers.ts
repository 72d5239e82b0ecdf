import { integer } from '../replay/rules-schema';

export const COUNT = integer(0, Number.MAX_SAFE_INTEGER);
/** Milliseconds since 1970, as far as `Date` goes. */
export const DATE = integer(0, 8.64e15);
