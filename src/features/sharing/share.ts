import type { Noticeboard } from '../../app/noticeboard';
import { type Game, totalScore } from '../../engine/state';
import { formatNumber } from '../../i18n/format';
import { menuTexts } from '../../i18n/texts';
import { isModeId } from '../../modes/modes';
import { publicAddress, share } from '../../platform/share';
import { hasChallenge, makeChallenge, parseChallenge } from '../../replay/challenge';
import { type CodeProblem, makeCode } from '../../replay/code';
import type { Replay } from '../../replay/replay';
import type { Sheet } from '../../ui/model';
import { tableTitle } from '../scores/table-title';

export interface Sharing {
  /** `streak` is told with the result of a daily game. */
  send(replay: Replay, game: Game, streak: number): Promise<void>;
  /** Opens the game in a link or a code, or says what is wrong with it. */
  receive(text: string): CodeProblem | undefined;
}

export function startSharing(notices: Noticeboard, openSheet: (sheet: Sheet) => void): Sharing {
  function receive(text: string): CodeProblem | undefined {
    const parsed = parseChallenge(text);
    if ('problem' in parsed) return parsed.problem;
    if (!isModeId(parsed.replay.mode)) return 'newer';
    openSheet({ kind: 'game', replay: parsed.replay });
    return undefined;
  }

  function receiveAddress(): void {
    const { hash, pathname, search } = location;
    if (!hasChallenge(hash)) return;
    // Otherwise every reload, and Back, would open it again.
    history.replaceState(history.state, '', pathname + search);
    const problem = receive(hash);
    if (problem)
      notices.post({ id: 'link', text: ({ challenge }) => challenge.problems[problem], stays: 'untilPlay' });
  }

  window.addEventListener('hashchange', receiveAddress);
  queueMicrotask(receiveAddress);

  return {
    receive,
    async send(replay, game, streak) {
      const { challenge: texts, steps, modes } = menuTexts();
      const address = publicAddress(location.href, import.meta.env.VITE_PUBLIC_URL);
      const challenge = makeChallenge(makeCode(replay), address);
      const result =
        (game.rules.levels || game.rules.level) && game.status === 'won'
          ? steps(game.steps)
          : formatNumber(totalScore(game));
      const title = tableTitle(replay.mode, replay.rules);
      const boast =
        replay.steps === 0
          ? texts.invite(title)
          : texts.boast(title, result, streak > 1 ? modes.streak(streak) : undefined);
      const whole = address ? `${boast}\n${challenge}` : `${boast} ${texts.howToPaste}\n${challenge}`;
      const outcome = await (address ? share(boast, challenge) : share(whole, undefined));
      if (outcome === 'copied')
        notices.post({
          id: 'copied',
          text: (all) => all.challenge[address ? 'linkCopied' : 'codeCopied'],
          stays: 'brief',
        });
      if (outcome === 'manual') openSheet({ kind: 'copy', text: whole });
    },
  };
}
