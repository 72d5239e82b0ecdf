import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { runInSlices } from '../platform/time-slicing';
import type { Replay } from '../replay/replay';
import { buildTimeline, type Timeline } from '../replay/timeline';

const built = new WeakMap<Replay, Timeline | null>();
const shares = new WeakMap<Replay, Signal<number>>();

/** How much of a replay has been checked, from 0 to 1. */
export function shareChecked(replay: Replay): Signal<number> {
  const share = shares.get(replay) ?? signal(0);
  shares.set(replay, share);
  return share;
}

/** `undefined` while the replay is being checked, and `null` if it is no real game. */
export function useTimeline(replay: Replay | undefined): Timeline | null | undefined {
  const [, redraw] = useState<Timeline | null>();
  useLayoutEffect(() => {
    if (!replay || built.has(replay)) return undefined;
    return runInSlices(
      buildTimeline(replay),
      (timeline) => {
        built.set(replay, timeline);
        redraw(timeline);
      },
      (share) => {
        shareChecked(replay).value = share;
      },
    );
  }, [replay]);
  return replay && built.get(replay);
}
