import type { Cell } from '../../engine/grid';
import type { Search, SearchStyle } from './search';
import { advance, copyTrack, exitsWhileGrowing, type LaneExits, type Track } from './track';

export interface Plan {
  route: LaneExits;
  /** The steps that the shape at the end of the route is expected to cost later on. */
  futureCost: number;
}

/** Routes of much the same length leave very different shapes: one plain, one of lanes, one of coils. */
const STYLES: readonly SearchStyle[] = [
  { stay: 10, leave: 10, hug: 4, turn: 2 },
  { stay: 16, leave: 6, hug: 5, turn: 2 },
  { stay: 6, leave: 16, hug: 5, turn: 2 },
];

/** A tour that treats the tail as fixed passes every free cell, so it reaches a food when no search does. */
function tourTo(start: Track, foods: readonly Cell[]): LaneExits {
  const track = copyTrack(start);
  const route: LaneExits = [];
  while (!foods.includes(track.head)) {
    const exit = exitsWhileGrowing(track)[0] as number;
    route.push(exit);
    advance(track, exit);
    track.length += 1;
  }
  return route;
}

function planFor(search: Search, start: Track, route: LaneExits): Plan {
  const track = copyTrack(start);
  for (const exit of route) advance(track, exit);
  track.length += 1;
  return { route, futureCost: search.meanDistance(track) };
}

function costOf({ route, futureCost }: Plan): number {
  return route.length + futureCost;
}

function isSame(a: LaneExits, b: LaneExits): boolean {
  return a.length === b.length && a.every((exit, index) => exit === b[index]);
}

/** Only a cheaper plan replaces the current one, so the snake cannot switch between plans for ever. */
export function bestPlan(search: Search, track: Track, foods: readonly Cell[], current?: Plan): Plan {
  const plans: Plan[] = current ? [current] : [];
  for (const style of STYLES) {
    const route = search.routeTo(track, foods, style);
    if (!route || plans.some((plan) => isSame(plan.route, route))) continue;
    plans.push(planFor(search, track, route));
  }
  if (plans.length === 0) return planFor(search, track, tourTo(track, foods));
  return plans.reduce((best, plan) => (costOf(plan) < costOf(best) ? plan : best));
}
