import type { JSX } from 'preact';
import { playerOf } from '../../engine/state';
import { formatNumber } from '../../i18n/format';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { campaignLevel, LEVEL_COUNT } from '../../modes/campaign/campaign';
import { starsFor } from '../../modes/levels/level';
import { MODES } from '../../modes/modes';
import { Button, IconButton } from '../../ui/components/buttons';
import { type Figure, Figures } from '../../ui/components/figures';
import { Panel } from '../../ui/components/panel';
import { StuckButtons } from '../campaign/level-dialog';
import { Stars } from '../campaign/stars';
import { keepLevel, shareLevel } from '../levels/level-actions';
import { ownLevelOf } from '../levels/own-levels';
import { shareGame } from '../sharing/share';
import { ReplayButton, type ResultNeeds } from './result-buttons';
import { SavedMark } from './saved-mark';

/** The end of a try at a campaign level, or at a player's level. */
export function LevelResult(props: ResultNeeds): JSX.Element {
  const { store, sessions, launcher, navigation } = props;
  const session = sessions.active();
  const [ownLevel, own] = ownLevelOf(store, session.round()) ?? [];
  const stepsToBeat = launcher.stepsToBeat();
  const { result, campaign, editor, challenge } = menuTexts();
  const { mode, game, replay } = session.round();
  const { crash } = playerOf(game);
  const par = MODES[mode].hasProgress ? campaignLevel(game.level).par : 0;
  const isLast = game.level === LEVEL_COUNT;

  const figures: Figure[] = [
    [boardTexts().stats.food, `${game.meals}/${game.rules.level?.goal}`],
    [boardTexts().stats.steps, formatNumber(game.steps)],
  ];
  if (par) figures.push([campaign.par, formatNumber(par)]);
  else if (stepsToBeat) figures.push([editor.stepsToBeat, formatNumber(stepsToBeat)]);
  const won = par ? (isLast ? campaign.finished : result.levelCleared(game.level)) : result.won;
  const next = crash ? result.retry : par && !isLast ? result.nextLevel : result.again;

  return (
    <Panel
      kind="result"
      title={crash ? result.over : won}
      line={crash ? result.causes[crash.cause] : ownLevel && editor.proved}
    >
      {par > 0 && !crash && <Stars stars={starsFor(game.steps, par)} />}
      {par > 0 && !crash && store.campaign.isStored('') && <SavedMark />}
      <Figures figures={figures} />
      <div class="buttons in-line">
        <Button primary icon="play" label={next} onClick={() => session.handle('confirm')} />
        {par > 0 && (
          <IconButton icon="map" label={campaign.map} onClick={() => navigation.open({ kind: 'worlds' })} />
        )}
      </div>
      <div class="tools">
        <ReplayButton {...props} />
        {par > 0 && crash && <StuckButtons {...props} number={game.level} />}
        {par > 0 && !crash && (
          <Button icon="restart" label={result.retry} onClick={() => launcher.playCampaign(game.level)} />
        )}
        {!par && !own && (
          <Button icon="pencil" label={editor.keep} onClick={() => keepLevel(props, replay, !crash)} />
        )}
        {ownLevel && (
          <Button
            icon="pencil"
            label={editor.edit}
            onClick={() => navigation.open({ kind: 'editor', id: ownLevel })}
          />
        )}
        {!crash && (
          <Button
            icon="share"
            label={challenge.share}
            onClick={() => (own ? shareLevel(props, own) : shareGame(navigation, replay, game))}
          />
        )}
      </div>
    </Panel>
  );
}
