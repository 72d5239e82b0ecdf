import { type Game, totalScore } from '../../engine/state';
import { formatNumber } from '../../i18n/format';
import { menuTexts } from '../../i18n/texts';
import { publicAddress, share } from '../../platform/share';
import { makeChallenge } from '../../replay/challenge';
import { makeCodeToFit } from '../../replay/code';
import { LIMITS } from '../../replay/limits';
import type { Replay } from '../../replay/replay';
import type { Navigation } from '../../ui/navigation';
import { showToast } from '../../ui/toasts';
import { tableTitle } from '../scores/table-title';

/** Sends a game as a challenge. `streak` is told with the result of a daily game. */
export async function shareGame(
  navigation: Navigation,
  replay: Replay,
  game: Game,
  streak = 0,
): Promise<void> {
  const { challenge: texts, steps, modes } = menuTexts();
  const address = publicAddress(location.href, import.meta.env.VITE_PUBLIC_URL);
  const room = LIMITS.linkLength - makeChallenge('', address).length;
  const challenge = makeChallenge(makeCodeToFit(replay, room), address);
  const isWonLevel = (game.rules.levels || game.rules.level) && game.status === 'won';
  const result = isWonLevel ? steps(game.steps) : formatNumber(totalScore(game));
  const title = tableTitle(replay.mode, replay.rules);
  const message =
    replay.steps === 0
      ? texts.invite(title)
      : texts.boast(title, result, streak > 1 ? modes.streak(streak) : undefined);
  const whole = address ? `${message}\n${challenge}` : `${message} ${texts.howToPaste}\n${challenge}`;
  const outcome = await share(whole);
  const copied = address ? 'linkCopied' : 'codeCopied';
  if (outcome === 'copied') showToast({ id: 'copied', text: (all) => all.challenge[copied], stays: 'brief' });
  if (outcome === 'manual') navigation.open({ kind: 'copy', text: whole });
}
