import type { JSX } from 'preact';
import { formatNumber } from '../../i18n/format';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { LEVEL_COUNT } from '../../modes/campaign/campaign';
import { LISTED_MODE_IDS, type ListedModeId } from '../../modes/modes';
import { rulesFor } from '../../modes/rules-for';
import { tableName } from '../../storage/scores';
import { starsOf } from '../campaign/stars';
import { Button, IconButton } from '../controls/buttons';
import type { Model, ScreenProps } from '../model';
import { InstallCard } from './install-card';
import { Picture } from './picture';
import { PORTRAITS } from './portraits';

function bestOf(mode: ListedModeId, { library, settings, day }: Model): string {
  const texts = menuTexts();
  if (mode === 'campaign') {
    const progress = library.campaign.get('');
    const stars = Array.from({ length: LEVEL_COUNT }, (_, index) => starsOf(progress, index + 1));
    return texts.campaign.starsOf(
      stars.reduce((sum, each) => sum + each),
      3 * LEVEL_COUNT,
    );
  }
  const rules = rulesFor(mode, settings, day);
  if (rules.forgiving) return texts.modes.unranked;
  const best = library.tables.get(tableName(mode, rules))?.scores[0];
  if (!best) return texts.modes.unplayed;
  return texts.modes.best(rules.levels ? texts.steps(best.steps) : formatNumber(best.score));
}

export function ModePicker(props: ScreenProps): JSX.Element {
  const { model, actions } = props;
  const texts = menuTexts();
  const current = model.session.round().mode;
  return (
    <>
      <ul class="cards">
        {LISTED_MODE_IDS.map((mode) => (
          <li key={mode}>
            <button
              type="button"
              class="card"
              aria-current={mode === current}
              data-first={mode === current || undefined}
              onClick={() =>
                mode === 'campaign' ? actions.openSheet({ kind: 'worlds' }) : actions.continueMode(mode)
              }
            >
              <Picture portrait={PORTRAITS[mode]} look={model.look} />
              <strong>{boardTexts().modeNames[mode]}</strong>
              <span class="aside">{texts.modes.lines[mode]}</span>
              <span class="best">
                {bestOf(mode, model)}
                {mode === 'daily' && model.streak > 0 && <span>{texts.modes.streak(model.streak)}</span>}
                {model.unfinished(mode) && <span class="badge">{texts.modes.unfinished}</span>}
              </span>
            </button>
            {mode === 'classic' && (
              <IconButton
                icon="settings"
                label={texts.options.open}
                onClick={() => actions.openSheet({ kind: 'options' })}
              />
            )}
          </li>
        ))}
      </ul>
      <div class="buttons extras">
        <Button
          icon="pencil"
          label={texts.editor.ownLevels}
          onClick={() => actions.openSheet({ kind: 'ownLevels' })}
        />
        <Button
          icon="bot"
          label={texts.theatre.watchBot}
          onClick={() => actions.openSheet({ kind: 'bot' })}
        />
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
