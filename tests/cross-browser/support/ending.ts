import { replayIn } from '../../../src/replay/code.ts';
import { playToEnd } from '../../../src/replay/start.ts';
import { endingOf } from '../../support/games.ts';

/** Bundled, and run in the browser. */
export const endingIn = (code: string) => endingOf(playToEnd(replayIn(code)));
