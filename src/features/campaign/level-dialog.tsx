import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { createGame } from '../../engine/game';
import { formatNumber } from '../../i18n/format';
import { menuTexts } from '../../i18n/texts';
import { campaignLevel, campaignRules, LEVEL_COUNT } from '../../modes/campaign/campaign';
import { LEVEL_SEED } from '../../modes/levels/level';
import { replayOfProof } from '../../modes/levels/proof';
import { replayIn } from '../../replay/code';
import { Button } from '../../ui/components/buttons';
import { Figures } from '../../ui/components/figures';
import { Modal } from '../../ui/components/modal';
import type { ScreenProps } from '../../ui/model';
import { Still } from '../replays/replay-canvas';
import { levelTitle } from './level-title';
import { Stars, starsOf } from './stars';

/** The two ways on for a player who is stuck. */
export function StuckButtons({
  model: { store },
  actions,
  number,
}: ScreenProps & { number: number }): JSX.Element {
  const texts = menuTexts().campaign;

  function watchSolution(): void {
    const replay = replayOfProof('campaign', campaignRules(number), campaignLevel(number).proof);
    if (replay) actions.openSheet({ kind: 'watch', replay });
  }

  return (
    <>
      <Button icon="help" label={texts.solution} onClick={watchSolution} />
      {number < LEVEL_COUNT && !store.campaign.get('')?.levels[number] && (
        <Button icon="stepOn" label={texts.skip} onClick={() => actions.skipLevel(number)} />
      )}
    </>
  );
}

export function LevelDialog(props: ScreenProps & { number: number }): JSX.Element {
  const { model, actions, number } = props;
  const { campaign: texts, options, result } = menuTexts();
  const { par } = campaignLevel(number);
  const game = useMemo(() => createGame(campaignRules(number), LEVEL_SEED), [number]);
  const progress = model.store.campaign.get('');
  const best = progress?.levels[number];
  const rival = replayIn(best?.code);

  return (
    <Modal kind="sheet" title={texts.numbered(number, levelTitle(number))} onClose={actions.back}>
      <div class="body recorded">
        <Still game={game} mode="campaign" look={model.look} />
        <div class="fields">
          <Stars stars={starsOf(progress, number)} />
          <Figures
            figures={[
              [texts.par, formatNumber(par)],
              [texts.fewest, best ? formatNumber(best.steps) : '–'],
            ]}
          />
        </div>
      </div>
      <footer class="buttons">
        <Button primary icon="play" label={options.play} onClick={() => actions.playCampaign(number)} />
        <StuckButtons {...props} />
        {rival && <Button icon="ghost" label={result.raceBest} onClick={() => actions.race(rival)} />}
      </footer>
    </Modal>
  );
}
