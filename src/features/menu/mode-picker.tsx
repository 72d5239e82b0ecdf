import type { ComponentChildren, JSX } from 'preact';
import { formatNumber } from '../../i18n/format';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { LEVEL_COUNT } from '../../modes/campaign/campaign';
import { WINS_TO_TAKE_MATCH } from '../../modes/contest';
import { LISTED_MODE_IDS, type ListedModeId, MATCH_MODE_IDS, type MatchModeId } from '../../modes/modes';
import { rulesFor } from '../../modes/rules-for';
import { MODE_THUMBNAILS } from '../../render/thumbnails/modes';
import { tableName } from '../../storage/scores';
import { Button, IconButton } from '../../ui/components/buttons';
import { Thumbnail } from '../../ui/components/thumbnail';
import type { Model, ScreenProps } from '../../ui/model';
import { starsOf } from '../campaign/stars';
import { InstallCard } from '../install/install-card';
import { RoomBar } from '../rooms/room-bar';

function bestOf(mode: ListedModeId, { store, settings, day }: Model): string {
  const texts = menuTexts();
  if (mode === 'campaign') {
    const progress = store.campaign.get('');
    const stars = Array.from({ length: LEVEL_COUNT }, (_, index) => starsOf(progress, index + 1));
    return texts.campaign.starsOf(
      stars.reduce((sum, each) => sum + each),
      3 * LEVEL_COUNT,
    );
  }
  const rules = rulesFor(mode, settings, day);
  if (rules.forgiving) return texts.modes.unranked;
  const best = store.tables.get(tableName(mode, rules))?.scores[0];
  if (!best) return texts.modes.unplayed;
  return texts.modes.best(rules.levels ? texts.steps(best.steps) : formatNumber(best.score));
}

interface CardProps {
  mode: ListedModeId | MatchModeId;
  line: string;
  model: Model;
  onChoose(): void;
  children: ComponentChildren;
}

function Card({ mode, line, model, onChoose, children }: CardProps): JSX.Element {
  const isCurrent = mode === model.session.round().mode;
  return (
    <button
      type="button"
      class="card"
      aria-current={isCurrent}
      data-first={isCurrent || undefined}
      onClick={onChoose}
    >
      <Thumbnail thumbnail={MODE_THUMBNAILS[mode]} look={model.look} />
      <strong>{boardTexts().modeNames[mode]}</strong>
      <span class="aside">{line}</span>
      <span class="best">{children}</span>
    </button>
  );
}

function SoloMode({ mode, model, actions }: ScreenProps & { mode: ListedModeId }): JSX.Element {
  const { modes: texts, options } = menuTexts();
  const choose = (): void =>
    mode === 'campaign' ? actions.openSheet({ kind: 'worlds' }) : actions.continueMode(mode);
  return (
    <li>
      <Card mode={mode} line={texts.lines[mode]} model={model} onChoose={choose}>
        {bestOf(mode, model)}
        {mode === 'daily' && model.streak > 0 && <span>{texts.streak(model.streak)}</span>}
        {model.unfinished(mode) && <span class="badge">{texts.unfinished}</span>}
      </Card>
      {mode === 'classic' && (
        <IconButton
          icon="settings"
          label={options.open}
          onClick={() => actions.openSheet({ kind: 'options' })}
        />
      )}
    </li>
  );
}

/** The matches stand after this many solo modes, ahead of the variations on Classic. */
const MAIN_MODES = 4;

export function ModePicker(props: ScreenProps): JSX.Element {
  const { model, actions } = props;
  const texts = menuTexts();
  const soloModes = LISTED_MODE_IDS.map((mode) => <SoloMode key={mode} {...props} mode={mode} />);
  return (
    <>
      <RoomBar {...props} />
      <ul class="cards">
        {soloModes.slice(0, MAIN_MODES)}
        {MATCH_MODE_IDS.map((mode) => (
          <li key={mode}>
            <Card
              mode={mode}
              line={texts.matches.lines[mode]}
              model={model}
              onChoose={() =>
                mode === 'online' && model.online.room() ? actions.back() : actions.openSheet({ kind: mode })
              }
            >
              {texts.matches.firstTo(WINS_TO_TAKE_MATCH)}
            </Card>
          </li>
        ))}
        {soloModes.slice(MAIN_MODES)}
      </ul>
      <div class="buttons extras">
        <Button
          icon="pencil"
          label={texts.editor.ownLevels}
          onClick={() => actions.openSheet({ kind: 'ownLevels' })}
        />
        <Button icon="bot" label={texts.viewer.watchBot} onClick={() => actions.openSheet({ kind: 'bot' })} />
        <Button
          icon="link"
          label={texts.challenge.paste}
          onClick={() => actions.openSheet({ kind: 'paste' })}
        />
      </div>
      {model.install === 'offered' && <InstallCard {...props} />}
    </>
  );
}
