import { type JSX, render } from 'preact';
import { Menu } from '../features/menu/menu';
import { LevelResult } from '../features/results/level-result';
import { Pause } from '../features/results/pause';
import { Result } from '../features/results/result';
import { restoreFocus } from '../ui/focus/restore-focus';
import type { ScreenProps } from '../ui/model';
import { Toasts } from '../ui/toasts';
import { SheetView } from './routes';
import '../ui/styles/controls.css';
import '../ui/styles/dialogs.css';
import '../ui/styles/menu.css';
import '../ui/styles/records.css';
import '../ui/styles/levels.css';
import '../ui/styles/large-text.css';
import '../ui/styles/forced-colours.css';

function Screens(props: ScreenProps): JSX.Element | null {
  const screen = props.model.session.screen();
  const { game, kind } = props.model.session.round();
  const Ending = game.rules.level && kind === 'own' ? LevelResult : Result;
  if (screen === 'running') return null;
  if (screen === 'menu') {
    const { tab, sheets } = props.model;
    return (
      <>
        {tab && <Menu {...props} tab={tab} />}
        {sheets.map((sheet, depth) => (
          <SheetView key={depth} {...props} sheet={sheet} />
        ))}
      </>
    );
  }
  const { guest } = props.model;
  return (
    <>
      {guest && <guest.Panel {...props} />}
      {!guest && screen === 'paused' && <Pause {...props} />}
      {!guest && (screen === 'over' || screen === 'won') && <Ending {...props} />}
      <Toasts {...props} />
    </>
  );
}

export function showScreens(root: HTMLElement, props: ScreenProps): void {
  restoreFocus(root, props.model.session.screen() === 'menu', () => render(<Screens {...props} />, root));
}
