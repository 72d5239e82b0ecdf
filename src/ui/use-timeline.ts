import { useLayoutEffect, useState } from 'preact/hooks';
import { runInSlices } from '../platform/time-slicing';
import type { Replay } from '../replay/replay';
import { buildTimeline, type Timeline } from '../replay/timeline';

const built = new WeakMap<Replay, Timeline | null>();

/** `undefined` while the replay is being checked, and `null` if it is no real game. */
export function useTimeline(replay: Replay | undefined): Timeline | null | undefined {
  const [, redraw] = useState<Timeline | null>();
  useLayoutEffect(() => {
    if (!replay || built.has(replay)) return undefined;
    return runInSlices(buildTimeline(replay), (timeline) => {
      built.set(replay, timeline);
      redraw(timeline);
    });
  }, [replay]);
  return replay && built.get(replay);
}
