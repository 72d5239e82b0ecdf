import type { JSX } from 'preact';
import type { Rules } from '../../engine/rules';
import { rulesText } from '../../engine/rules';
import { menuTexts } from '../../i18n/texts';
import { MODES, type ModeId } from '../../modes/modes';
import { atPace } from '../../modes/pace';
import { savedReplay } from '../../storage/records/saves';
import { tableTitle } from '../scores/table-title';
import type { Needs } from '../services';

/** For a dialog's footer: says so if playing under these rules would end the mode's unfinished game. */
export function ReplaceWarning(
  props: Needs<'store' | 'settings'> & { mode: ModeId; rules: Rules; levelId?: string },
): JSX.Element {
  const { store, settings, mode, rules, levelId } = props;
  const texts = menuTexts().options;
  const save = store.saves.get(mode);
  const unfinished = savedReplay(save?.code);
  const isSame =
    save?.kind === 'own' &&
    unfinished &&
    // Two levels of the player's own may look alike.
    (!levelId || !save.levelId || save.levelId === levelId) &&
    rulesText(unfinished.rules) === rulesText(atPace(rules, settings.current()));
  return (
    <p class="cost" role="status">
      {unfinished &&
        !isSame &&
        (MODES[mode].hasOptions ? texts.endsGame : texts.endsTry(tableTitle(mode, unfinished.rules)))}
    </p>
  );
}
