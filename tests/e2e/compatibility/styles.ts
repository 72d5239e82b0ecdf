import { find, generate, parse, walk } from 'css-tree';
import { isNewer, mdn } from './data.ts';

const { properties, selectors, types, 'at-rules': atRules } = mdn.css;

const UNITS = [
  [/^dv/, types.length.viewport_percentage_units_dynamic],
  [/^sv/, types.length.viewport_percentage_units_small],
  [/^lv/, types.length.viewport_percentage_units_large],
  [/^cq/, types.length.container_query_length_units],
];
const FUNCTIONS = {
  ...types,
  ...types.color,
  ...types.image,
  ...types.gradient,
  ...types['easing-function'],
};

/** MDN's entry for one node. `property` is that of the declaration that it is in. */
function featureOf({ type, name, unit }, property) {
  if (type === 'Dimension')
    return [unit, UNITS.find(([start]) => start.test(unit))?.[1] ?? types.length[unit]];
  if (type === 'Function') return [`${name}()`, FUNCTIONS[name]];
  // MDN dates these two by flex layout. Grids have had them from the start.
  if (type === 'Identifier' && /^(place|align)-/.test(property) && /^(start|end)$/.test(name)) return [];
  if (type === 'Identifier') return [`${property}: ${name}`, properties[property]?.[name]];
  if (type === 'NestingSelector') return ['&', selectors.nesting];
  if (type === 'FeatureRange') return ['a range in a query', atRules.media.range_syntax];
  if (type === 'Feature') return [`(${name})`, atRules.media[name]];
  // A rule for one vendor's element is meant to be dropped by the others.
  return type.startsWith('Pseudo') && !name.startsWith('-') ? [`:${name}`, selectors[name]] : [];
}

/** The first thing in a selector, a query or a declaration that one of the oldest browsers lacks. */
function newerIn(part): string | undefined {
  if (!part) return undefined;
  if (isNewer(properties[part.property]) && !part.property.startsWith('-')) return part.property;
  const node = find(part, (each) => isNewer(featureOf(each, each.type === 'Identifier' && part.property)[1]));
  return node ? featureOf(node, part.property)[0] : undefined;
}

function isSupported(condition): boolean {
  const isNegated = generate(condition).startsWith('not');
  return (
    isNegated ===
    Boolean(find(condition, (node) => /^(Declaration|Selector)$/.test(node.type) && newerIn(node)))
  );
}

/**
 * A style sheet as a browser would read it that lacks whatever one of the oldest does, and what it would drop.
 * What `@supports` guards is not reported.
 */
export function asOldestBrowser(css: string): { css: string; dropped: string[] } {
  const sheet = parse(css, { parseCustomProperty: true });
  const dropped = new Set<string>();
  walk(sheet, function (node, item, list) {
    let newer: string | undefined;
    if (node.type === 'Atrule' && node.name === 'supports') {
      if (!isSupported(node.prelude)) {
        list.remove(item);
        return walk.skip;
      }
      Object.assign(node, { name: 'media', prelude: { type: 'Raw', value: 'all' } });
    } else if (node.type === 'Atrule')
      newer = isNewer(atRules[node.name]) ? `@${node.name}` : newerIn(node.prelude);
    else if (node.type === 'Rule') newer = newerIn(node.prelude) && generate(node.prelude);
    else if (node.type === 'Declaration' && list) {
      const hasPrefixed = list.some(({ property }) => property === `-webkit-${node.property}`);
      if (hasPrefixed && !isNewer(properties[node.property], { withPrefix: true })) return walk.skip;
      newer = newerIn(node);
      if (newer && this.atrule?.name === 'keyframes') newer += ' in @keyframes';
    }
    if (!newer) return undefined;
    dropped.add(newer);
    list.remove(item);
    return walk.skip;
  });
  return { css: generate(sheet), dropped: [...dropped].sort() };
}
