import { MODES } from '../../src/modes/modes.ts';
import { makeCode, parseCode } from '../../src/replay/code.ts';
import { buildTimeline } from '../../src/replay/timeline.ts';
import { play } from '../support/games.ts';
import { median, milliseconds } from './bench.ts';
import { windingTour } from './winding-tour.ts';

function timeToCheck(steps: number) {
  const rules = {
    ...MODES.yard.rules(),
    width: 60,
    height: 60,
    starts: [{ x: 30, y: 30, heading: 'right', length: 1 }],
  };
  const code = makeCode(play(rules, 1, windingTour(60, 60, 30).choose, steps, undefined, 'yard').replay);
  const check = () => {
    const work = buildTimeline(parseCode(code).replay);
    let progress = work.next();
    while (!progress.done) progress = work.next();
    if (progress.value?.last.steps !== steps) throw new Error('The replay is not as long as it should be');
  };
  return median(Array.from({ length: 9 }, () => milliseconds(check)));
}

export function* replays() {
  const [short, long] = [timeToCheck(50_000), timeToCheck(500_000)];
  yield {
    measure: 'Checking a replay of 50,000 steps',
    figure: `${short.toFixed(0)} ms`,
    target: '100 ms',
    holds: short < 100,
  };
  yield {
    measure: 'Checking ten times the steps',
    figure: `${(long / short).toFixed(1)}×`,
    target: '12×',
    holds: long / short <= 12,
  };
}
