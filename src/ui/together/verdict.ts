import { menuTexts } from '../../i18n/texts';
import type { Contestant } from '../../play/standing';

/** The headline after a round. With no winner it is a draw. */
export function verdictOf(winner: Contestant | undefined, isMatchOver: boolean): string {
  const texts = menuTexts().together;
  if (!winner) return texts.draw;
  if (winner.isYou) return isMatchOver ? texts.youTakeMatch : texts.youTakeRound;
  // Isolated, so that a name in another direction cannot reorder the sentence.
  return (isMatchOver ? texts.takesMatch : texts.takesRound)(`\u2068${winner.name}\u2069`);
}
