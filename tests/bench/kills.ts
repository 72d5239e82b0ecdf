import { killRun } from '../e2e/support/kills.ts';
import { createProfile } from '../e2e/support/profile.ts';

const KILLS = 50;

export async function* kills({ host }) {
  const profile = createProfile(host.url);
  try {
    const { shown, lost, setbacksMs } = await killRun(profile, KILLS, Number(process.env.SEED ?? 1));
    yield {
      measure: `${KILLS} kills of the browser`,
      figure: `it opened every time; ${lost.length} of ${shown.length} scores shown as saved were lost`,
      target: 'none',
      holds: shown.length > 0 && lost.length === 0,
    };
    yield {
      measure: 'A killed game resumes',
      figure: `at most ${Math.max(...setbacksMs)} ms back, in ${setbacksMs.length} games`,
      target: '1,000 ms',
      holds: setbacksMs.length > 0 && Math.max(...setbacksMs) <= 1000,
    };
  } finally {
    await profile.remove();
  }
}
