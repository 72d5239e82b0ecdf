import type { Core } from '../../app/core';
import { schemeOf } from '../../app/steering/scheme';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { connectedPads } from '../../input/gamepads';
import { isTouchScreen, onSystemChange } from '../../ui/appearance';
import { setText } from '../../ui/page';
import { keyNameFor } from './key-names';

/** Rewords the stage's hints for the player's scheme, keys and pad. Call the result when a pad comes or goes. */
export function startHints(core: Core): () => void {
  const { page, session, preferences } = core;
  function readyHint(): string {
    const { hints } = menuTexts().controls;
    const scheme = schemeOf(core);
    const { tick, rules } = session.round().game;
    const device = connectedPads().length > 0 ? 'pad' : isTouchScreen() ? 'touch' : 'keys';
    if (scheme === 'oneSwitch') return hints.oneSwitch[device];
    if (scheme === 'twoButtons')
      return hints[rules.stepwise ? 'twoButtonsByStep' : 'twoButtons'][device === 'touch' ? 'touch' : 'keys'];
    if (rules.stepwise) return hints.byStep[device === 'touch' ? 'touch' : 'keys'];
    const texts = { pad: hints.byPad, touch: boardTexts().byTouch, keys: boardTexts().byKeys }[device];
    return texts[tick > 0 ? 'goOn' : 'start'];
  }

  function stuckHint(): string {
    const { hints } = menuTexts().controls;
    const settings = preferences.current();
    if (settings.scheme === 'oneSwitch') return hints.stuckBySwitch;
    if (connectedPads().length > 0) return hints.stuck('X');
    return isTouchScreen() ? boardTexts().byTouch.stuck : hints.stuck(keyNameFor('rewind', settings));
  }

  function refresh(): void {
    if (session.screen() === 'ready') setText(page.hint, readyHint());
  }

  session.listen((event) => {
    if (event.type === 'screen') refresh();
    else if (event.type === 'blocked' && event.isStuck) setText(page.hint, stuckHint());
  });
  preferences.listen(refresh);
  onSystemChange(refresh);
  refresh();
  return refresh;
}
