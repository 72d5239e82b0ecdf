import { createGame } from '../engine/game';
import type { Queue } from '../engine/queue';
import type { Rules } from '../engine/rules';
import { type Game, isFinished, totalScore } from '../engine/state';
import type { ModeId } from '../modes/modes';
import { type Replay, startReplay } from '../replay/replay';

/** One game as the player lives it: the engine's state, its recording and the turns that wait. */
export interface Round {
  /** Follows the game into its save and its score, so that no game is ever counted twice. */
  readonly id: string;
  readonly mode: ModeId;
  /** False when the player could know the food beforehand. */
  readonly ranked: boolean;
  game: Game;
  replay: Replay;
  queue: Queue;
}

export interface Setup {
  id: string;
  mode: ModeId;
  rules: Rules;
  seed: number;
  ranked: boolean;
}

export function createRound({ id, mode, rules, seed, ranked }: Setup): Round {
  const game = createGame(rules, seed);
  return { id, mode, ranked, game, replay: startReplay(mode, game), queue: [] };
}

export function isUnderWay({ game }: Round): boolean {
  return game.steps > 0 && !isFinished(game);
}

/** A game with levels is ranked only when it is won; any other with whatever it has scored. */
export function earnsScore({ ranked, game }: Round): boolean {
  return ranked && totalScore(game) > 0 && (!game.rules.levels || game.status === 'won');
}
