import { type JSX, render } from 'preact';
import { Menu } from './menu/menu';
import type { ScreenProps } from './model';
import { Notices } from './notices';
import { Pause } from './panels/pause';
import { Result } from './panels/result';
import { SheetView } from './sheets/sheets';
import './styles/controls.css';
import './styles/dialogs.css';
import './styles/menu.css';
import './styles/records.css';

function Screens(props: ScreenProps): JSX.Element | null {
  const screen = props.model.session.screen();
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
  return (
    <>
      {screen === 'paused' && <Pause {...props} />}
      {(screen === 'over' || screen === 'won') && <Result {...props} />}
      <Notices {...props} />
    </>
  );
}

export function showScreens(root: HTMLElement, props: ScreenProps): void {
  render(<Screens {...props} />, root);
}
