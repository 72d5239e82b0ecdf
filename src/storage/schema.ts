import * as v from 'valibot';
import { integer } from '../replay/rules-schema';
import type { Format } from './shelf';

export const COUNT = integer(0, Number.MAX_SAFE_INTEGER);
/** Milliseconds since 1970, as far as `Date` goes. */
export const DATE = integer(0, 8.64e15);

export function formatOf<Item>(prefix: string, version: number, schema: v.GenericSchema<Item>): Format<Item> {
  return { prefix, version, accepts: (stored): stored is Item => v.is(schema, stored) };
}
