import type { Direction } from '../../engine/direction';
import { createGame } from '../../engine/game';
import type { Rules } from '../../engine/rules';
import { playerOf } from '../../engine/state';
import { step } from '../../engine/step';
import { isAtEnd, playStep } from '../../replay/playback';
import { type Replay, record, startReplay } from '../../replay/replay';
import { startPlayback } from '../../replay/start';
import { LEVEL_LIMITS } from './level';
import { LEVEL_SEED } from './seed';

const WAYS: Readonly<Record<string, Direction>> = { U: 'up', R: 'right', D: 'down', L: 'left' };
export const PROOF = /^([URDL][1-9]\d{0,4} ?)*$/;

/** The game that a proof's moves make, if it is a win. */
export function replayOfProof(mode: string, rules: Rules, proof: string): Replay | undefined {
  const game = createGame(rules, LEVEL_SEED);
  const replay = startReplay(mode, game);
  for (const [, letter = '', count] of proof.matchAll(/([URDL])(\d+)/g)) {
    for (let left = Number(count); left > 0; left--) {
      if (game.status !== 'playing' || game.steps >= LEVEL_LIMITS.proofSteps) return undefined;
      step(game, [WAYS[letter]]);
      record(replay, game);
    }
  }
  return game.status === 'won' ? replay : undefined;
}

export function proofOf(replay: Replay): string {
  const playback = startPlayback(replay);
  let letters = '';
  while (!isAtEnd(playback)) {
    playStep(playback);
    letters += playerOf(playback.game).heading.charAt(0).toUpperCase();
  }
  return letters.replace(/(.)\1*/g, (run, letter) => `${letter}${run.length} `).trim();
}

export function stepsOf(proof: string): number {
  return (proof.match(/\d+/g) ?? []).reduce((sum, count) => sum + Number(count), 0);
}
