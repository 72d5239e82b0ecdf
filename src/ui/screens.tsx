import { type JSX, render } from 'preact';
import { Menu } from './menu/menu';
import type { ScreenProps } from './model';
import { Notices } from './notices';
import { Pause } from './panels/pause';
import { Result } from './panels/result';
import './styles/controls.css';
import './styles/dialogs.css';
import './styles/menu.css';

function Screens(props: ScreenProps): JSX.Element | null {
  const screen = props.model.session.screen();
  if (screen === 'running') return null;
  if (screen === 'menu') return <Menu {...props} />;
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
