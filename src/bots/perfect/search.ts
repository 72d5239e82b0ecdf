import type { Cell } from '../../engine/grid';
import type { Lanes } from './lanes';
import { keepsTour, type LaneExits, type Track } from './track';

/** The costs of a step. They are small integers, so that the search can use a bucket queue. */
export interface SearchStyle {
  stay: number;
  leave: number;
  /** Instead of those, for a step back along the body or along the rim, which leaves no gap behind. */
  hug: number;
  turn: number;
}

export interface Search {
  lanes: Lanes;
  /** The cheapest route found to any of the foods. */
  routeTo(track: Track, foods: readonly Cell[], style: SearchStyle): LaneExits | undefined;
  /** How many steps away the next food can be expected. */
  meanDistance(track: Track): number;
}

const BUCKETS = 64;
const UNSEEN = 2 ** 30;
const EVEN: SearchStyle = { stay: 1, leave: 1, hug: 1, turn: 0 };

/** Dijkstra's search along the lanes, in which the tail moves on and every step keeps the tour. */
export function createSearch(lanes: Lanes): Search {
  const { next, partner, quarters, rim } = lanes;
  const cells = rim.length;
  const costs = new Int32Array(cells);
  const depths = new Int32Array(cells);
  const arrivals = new Int32Array(cells);
  const rimTimes = new Int32Array(cells);
  const settled = new Uint8Array(cells);
  // Each bucket is a linked list of exits. An exit is queued at most once.
  const buckets = new Int32Array(BUCKETS);
  const links = new Int32Array(cells * 2);
  let enteredAt: Int32Array = costs;
  let from: Cell = 0;
  let tailAt = 0;
  let now = 0;

  /** Whether the snake lies on a cell once it has come by the route to `from`. */
  function isBody(cell: Cell): boolean {
    if ((enteredAt[cell] as number) >= tailAt) return true;
    if (!settled[cell] || now + (depths[cell] as number) < tailAt) return false;
    let earlier = from;
    for (let back = (depths[from] as number) - (depths[cell] as number); back > 0; back--) {
      earlier = (arrivals[earlier] as number) >> 1;
    }
    return earlier === cell;
  }

  function explore(track: Track, foods: readonly Cell[], style: SearchStyle): Cell | undefined {
    ({ enteredAt, now, head: from } = track);
    costs.fill(UNSEEN);
    settled.fill(0);
    buckets.fill(-1);
    depths[from] = 0;
    rimTimes[from] = track.rimAt;
    let heading = track.quarters;
    let cost = 0;
    let queued = 0;
    for (;;) {
      settled[from] = 1;
      for (let exit = from * 2; exit < from * 2 + 2; exit++) {
        const target = next[exit] as Cell;
        if (target < 0 || settled[target]) continue;
        tailAt = now + (depths[from] as number) - track.length + (foods.includes(target) ? 1 : 2);
        if (!keepsTour(lanes, exit, isBody, (rimTimes[from] as number) >= tailAt)) continue;
        const beside = partner[exit] as Cell;
        const hugs = beside < 0 || (enteredAt[beside] as number) >= tailAt;
        const price = hugs ? style.hug : exit & 1 ? style.leave : style.stay;
        const total = cost + price + (quarters[exit] === heading ? 0 : style.turn);
        if (total >= (costs[target] as number)) continue;
        costs[target] = total;
        links[exit] = buckets[total % BUCKETS] as number;
        buckets[total % BUCKETS] = exit;
        queued += 1;
      }
      let exit: number;
      do {
        if (queued === 0) return undefined;
        while (buckets[cost % BUCKETS] === -1) cost += 1;
        exit = buckets[cost % BUCKETS] as number;
        buckets[cost % BUCKETS] = links[exit] as number;
        queued -= 1;
        from = next[exit] as Cell;
      } while (settled[from]);
      const depth = (depths[exit >> 1] as number) + 1;
      depths[from] = depth;
      arrivals[from] = exit;
      rimTimes[from] = rim[from] ? now + depth : (rimTimes[exit >> 1] as number);
      heading = quarters[exit] as number;
      if (foods.includes(from)) return from;
    }
  }

  return {
    lanes,
    routeTo(track: Track, foods: readonly Cell[], style: SearchStyle): LaneExits | undefined {
      const food = explore(track, foods, style);
      if (food === undefined) return undefined;
      const route: LaneExits = [];
      for (let cell = food; cell !== track.head; cell = (arrivals[cell] as number) >> 1) {
        route.push(arrivals[cell] as number);
      }
      return route.reverse();
    },
    meanDistance(track: Track): number {
      explore(track, [], EVEN);
      const free = cells - track.length;
      let sum = 0;
      for (let cell = 0; cell < cells; cell++) {
        if ((enteredAt[cell] as number) > now - track.length) continue;
        sum += settled[cell] ? (depths[cell] as number) : free;
      }
      return sum / Math.max(free, 1);
    },
  };
}
