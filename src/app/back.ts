import { leaveMatch } from '../features/launcher/leave-match';
import type { Needs } from '../features/services';
import { catchBack } from '../platform/back-button';

/** Back goes one screen up. Only from a solo board that is ready or paused does it leave the page. */
export function handleBack(services: Needs<'sessions' | 'navigation' | 'launcher'>): void {
  const { sessions, navigation, launcher } = services;

  function wayUp(): (() => void) | undefined {
    const session = sessions.active();
    const screen = session.screen();
    const match = launcher.match();
    if (screen === 'menu') return navigation.back;
    if (match?.isLive?.()) return () => session.handle('menu');
    if (screen === 'running') return () => session.handle('interrupt');
    if (match) return () => leaveMatch(services);
    return screen === 'over' || screen === 'won' ? () => session.handle('confirm') : undefined;
  }

  const guard = (): void => void (wayUp() && addEntry());
  const addEntry = catchBack(() => {
    const goUp = wayUp();
    goUp?.();
    guard();
    return goUp !== undefined;
  });
  sessions.listen(({ type }) => type === 'screen' && guard());
  guard();
}
