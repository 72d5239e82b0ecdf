import { type JSX, render } from 'preact';
import { Menu } from './menu/menu';
import type { ScreenProps } from './model';
import { Notices } from './notices';
import { keepKeyboardPlace } from './panels/keyboard-place';
import { LevelResult } from './panels/level-result';
import { Pause } from './panels/pause';
import { Result } from './panels/result';
import { SheetView } from './sheets/sheets';
import './styles/controls.css';
import './styles/dialogs.css';
import './styles/menu.css';
import './styles/records.css';
import './styles/levels.css';
import './styles/large-text.css';
import './styles/forced-colours.css';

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
      <Notices {...props} />
    </>
  );
}

export function showScreens(root: HTMLElement, props: ScreenProps): void {
  keepKeyboardPlace(root, props.model.session.screen() === 'menu', () =>
    render(<Screens {...props} />, root),
  );
}
