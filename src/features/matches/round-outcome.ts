import type { Game } from '../../engine/state';
import { menuTexts } from '../../i18n/texts';
import { winnerOf } from '../../modes/contest';
import type { Contestant } from '../../play/contestant';

/** The headline after a round. With no winner it is a draw. */
export function outcomeTitle(winner: Contestant | undefined, isMatchOver: boolean): string {
  const texts = menuTexts().matches;
  if (!winner) return texts.draw;
  if (winner.isYou) return isMatchOver ? texts.youTakeMatch : texts.youTakeRound;
  // Isolated, so that a name in another direction cannot reorder the sentence.
  return (isMatchOver ? texts.takesMatch : texts.takesRound)(`\u2068${winner.name}\u2069`);
}

/** Why a round has ended, unless it is simply that one snake is left. */
export function reasonOf(game: Game): string | undefined {
  const { reasons } = menuTexts().matches;
  const living = game.snakes.filter(({ crash }) => !crash).length;
  if (game.status === 'playing' || living === 1) return undefined;
  if (living === 0) return reasons.allOut;
  return winnerOf(game) === undefined ? reasons.levelBots : reasons.longestBot;
}
