import type { Rules } from '../../engine/rules';

const MOST_LAPS_A_SECOND = 3;

/** A snake that laps its board more often than WCAG lets anything flash would make the whole board flicker. */
export function safeSpeeds(speeds: number[], { width, height, stepMs }: Rules): number[] {
  return speeds.filter((speed) => (1000 * speed) / (width * height * stepMs) <= MOST_LAPS_A_SECOND);
}
