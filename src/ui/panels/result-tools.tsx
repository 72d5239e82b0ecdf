import type { JSX } from 'preact';
import { isFinished, playerOf } from '../../engine/state';
import { menuTexts } from '../../i18n/menu-texts';
import { stepsBefore } from '../../play/resume';
import { replayIn } from '../../replay/code';
import { tableName } from '../../storage/scores';
import { Button } from '../controls/buttons';
import type { ScreenProps } from '../model';

const FINALE_MS = 3000;

/** What else can be done with a game that has ended. */
export function ResultTools({ model: { session, library }, actions }: ScreenProps): JSX.Element | null {
  const { result: texts, challenge } = menuTexts();
  const round = session.round();
  const { mode, game, replay, kind } = round;
  const best = library.tables.get(tableName(mode, game.rules))?.scores[0];
  const hasCrashed = playerOf(game).crash !== null;
  if (!hasCrashed && !isFinished(game)) return null;

  function raceBest(): void {
    const rival = replayIn(best?.code);
    if (rival) actions.race(rival);
  }

  return (
    <div class="tools">
      <Button
        icon="film"
        label={texts.replay}
        onClick={() =>
          actions.openSheet({
            kind: 'watch',
            replay: { ...replay },
            finaleFrom: stepsBefore(round, FINALE_MS),
          })
        }
      />
      {hasCrashed && isFinished(game) && (
        <Button icon="restart" label={texts.practise} onClick={() => actions.practise(replay, game)} />
      )}
      {best && isFinished(game) && <Button icon="ghost" label={texts.raceBest} onClick={raceBest} />}
      {kind !== 'practice' && isFinished(game) && (
        <Button icon="share" label={challenge.share} onClick={() => actions.share(replay, game)} />
      )}
    </div>
  );
}
