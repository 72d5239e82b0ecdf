import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { menuTexts } from '../../i18n/texts';
import { createProjector, filmReel, jumpTo } from '../../play/projector';
import type { Replay } from '../../replay/replay';
import { Button } from '../controls/buttons';
import { Modal } from '../controls/modal';
import type { ScreenProps } from '../model';
import { steadySpeeds } from './steady-speeds';
import { Theatre } from './theatre';
import { useFilm } from './use-film';

const SPEEDS = [0.5, 1, 2, 4, 8];

/** With `finaleFrom` it starts at that step, slowly. */
export function ReplayTheatre(
  props: ScreenProps & { replay: Replay; finaleFrom: number | undefined },
): JSX.Element {
  const { model, actions, replay, finaleFrom } = props;
  const { theatre: texts, challenge } = menuTexts();
  const film = useFilm(replay);
  const projector = useMemo(() => {
    if (!film) return undefined;
    const made = createProjector(filmReel(film), finaleFrom === undefined ? 1 : 0.5);
    jumpTo(made, finaleFrom ?? 0);
    return made;
  }, [film, finaleFrom]);

  return (
    <Modal kind="theatre" title={texts.replay} onClose={actions.back}>
      {projector ? (
        <Theatre
          projector={projector}
          mode={replay.mode}
          look={model.look}
          speeds={steadySpeeds(SPEEDS, replay.rules)}
          steps={replay.steps}
        >
          <Button
            icon="restart"
            label={texts.practiseHere}
            onClick={() => actions.practise(replay, projector.reel.game())}
          />
        </Theatre>
      ) : (
        <p class="body" role="status">
          {film === null ? challenge.problems.altered : challenge.checking}
        </p>
      )}
    </Modal>
  );
}
