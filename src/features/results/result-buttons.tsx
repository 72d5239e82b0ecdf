import type { JSX } from 'preact';
import { isFinished, playerOf } from '../../engine/state';
import { menuTexts } from '../../i18n/texts';
import { stepsBefore } from '../../play/resume';
import { replayIn } from '../../replay/code';
import { tableName } from '../../storage/scores';
import { Button } from '../../ui/components/buttons';
import type { ScreenProps } from '../../ui/model';

const FINALE_MS = 3000;

export function ReplayButton({ model: { session }, actions }: ScreenProps): JSX.Element {
  const round = session.round();
  const watch = (): void =>
    actions.openSheet({
      kind: 'watch',
      replay: { ...round.replay },
      finaleFrom: stepsBefore(round, FINALE_MS),
    });
  return <Button icon="film" label={menuTexts().result.replay} onClick={watch} />;
}

/** What else can be done with a game that has ended. */
export function ResultTools(props: ScreenProps): JSX.Element | null {
  const {
    model: { session, store },
    actions,
  } = props;
  const { result: texts, challenge } = menuTexts();
  const round = session.round();
  const { mode, game, replay, kind } = round;
  const best = store.tables.get(tableName(mode, game.rules))?.scores[0];
  const hasCrashed = playerOf(game).crash !== null;
  if (!hasCrashed && !isFinished(game)) return null;

  function raceBest(): void {
    const rival = replayIn(best?.code);
    if (rival) actions.race(rival);
  }

  return (
    <div class="tools">
      <ReplayButton {...props} />
      {hasCrashed && isFinished(game) && (
        <Button icon="restart" label={texts.practise} onClick={() => actions.practise(replay, game)} />
      )}
      {best && isFinished(game) && <Button icon="ghost" label={texts.raceBest} onClick={raceBest} />}
      {kind !== 'practice' && isFinished(game) && !(game.rules.level && hasCrashed) && (
        <Button icon="share" label={challenge.share} onClick={() => actions.share(replay, game)} />
      )}
    </div>
  );
}
