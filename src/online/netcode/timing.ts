/** Enough samples to ignore one late packet, and few enough to follow a change in latency. */
const ARRIVALS_KEPT = 15;
const ROUND_TRIPS_KEPT = 8;
/** Covers the time between an input and its sending, and the server's timer. */
const MARGIN_MS = 15;
const MOST_LEAD_MS = 600;
/** The clock is corrected by running this much fast or slow, too little to notice. */
const MAX_DRIFT = 0.08;
const JUMP_MS = 400;

/**
 * The client's step clock. It runs far enough ahead of the server that a turn sent just before a step arrives in
 * time for it. The caller passes in the time.
 */
export interface Timing {
  noteRoundTrip(ms: number): void;
  /** The message for step `tick` arrived, or is due, at `at`. */
  noteArrival(tick: number, at: number): void;
  restart(stepMs: number): void;
  /** In steps: the whole part is the last step, and the fraction is the progress to the next. */
  positionAt(now: number): number;
}

function percentile(samples: number[], fraction: number): number {
  return [...samples].sort((a, b) => a - b)[Math.floor((samples.length - 1) * fraction)] ?? 0;
}

export function createTiming(): Timing {
  let roundTrips: number[] = [];
  /** Each as the moment at which a step 0 would have arrived. */
  let arrivals: number[] = [];
  let stepMs = 1;
  let clock: { origin: number; at: number } | undefined;

  return {
    noteRoundTrip(ms) {
      roundTrips = [...roundTrips, ms].slice(-ROUND_TRIPS_KEPT);
    },
    noteArrival(tick, at) {
      arrivals = [...arrivals, at - tick * stepMs].slice(-ARRIVALS_KEPT);
    },
    restart(ms) {
      stepMs = ms;
      arrivals = [];
      clock = undefined;
    },
    positionAt(now) {
      const [usual, slow] = [percentile(roundTrips, 0.5), percentile(roundTrips, 0.9)];
      // A few samples miss the slowest trips, so their spread counts twice.
      const lead = Math.min(MOST_LEAD_MS, slow + (slow - usual) + MARGIN_MS);
      const wanted = percentile(arrivals, 0.5) - lead;
      const error = wanted - (clock?.origin ?? Number.POSITIVE_INFINITY);
      const most = MAX_DRIFT * Math.max(0, now - (clock?.at ?? now));
      const origin =
        clock && Math.abs(error) < JUMP_MS ? clock.origin + Math.max(-most, Math.min(most, error)) : wanted;
      clock = { origin, at: now };
      return (now - origin) / stepMs;
    },
  };
}
