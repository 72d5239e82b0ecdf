import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { BOT_IDS, BOTS, type BotId, canFill } from '../../bots/bots';
import { menuTexts } from '../../i18n/texts';
import { randomSeed } from '../../platform/entropy';
import { botReel, createProjector } from '../../play/projector';
import { Choice } from '../controls/fields';
import { Modal } from '../controls/modal';
import type { ScreenProps } from '../model';
import { steadySpeeds } from './steady-speeds';
import { Theatre } from './theatre';

/** Filling a board takes thousands of steps, so a bot can be watched faster than a replay. */
const SPEEDS = [0.5, 1, 2, 4, 8, 32];

/** A bot plays the rules that are on the board. Its game is no round, so it is never saved or ranked. */
export function BotTheatre({ model: { session, look }, actions }: ScreenProps): JSX.Element {
  const texts = menuTexts().theatre;
  const { mode, game } = session.round();
  const { rules } = game;
  const bots = BOT_IDS.filter((id) => id !== 'perfect' || canFill(rules));
  const [bot, choose] = useState(bots.at(-1) as BotId);
  const projector = useMemo(() => createProjector(botReel(BOTS[bot], rules, randomSeed()), 2), [bot, rules]);

  return (
    <Modal kind="theatre" title={texts.watchBot} onClose={actions.back}>
      <Theatre projector={projector} mode={mode} look={look} speeds={steadySpeeds(SPEEDS, rules)}>
        <Choice<BotId>
          label={texts.bot}
          value={bot}
          choices={bots}
          show={(id) => texts.bots[id]}
          onChange={choose}
        />
      </Theatre>
    </Modal>
  );
}
