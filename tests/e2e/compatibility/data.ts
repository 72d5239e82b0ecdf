import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../../../scripts/oldest-browsers.ts';

/** MDN's browser compatibility data. */
export const mdn = createRequire(import.meta.url)('@mdn/browser-compat-data');

const isAtMost = (version, limit: string) =>
  typeof version === 'string' && version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;

/** Whether one of the oldest browsers lacks the feature. One that MDN does not list is taken to be there. */
export function isNewer(feature, { withPrefix = false } = {}): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(OLDEST_BROWSERS).some(
    ([browser, version]) =>
      ![support[browser] ?? []]
        .flat()
        .some(
          ({ version_added, version_removed, flags, prefix, alternative_name }) =>
            isAtMost(version_added, version) &&
            !isAtMost(version_removed, version) &&
            !flags &&
            (withPrefix || !(prefix || alternative_name)),
        ),
  );
}

export const membersOf = (feature): [string, unknown][] =>
  Object.entries(feature).filter(([name]) => name !== '__compat');
