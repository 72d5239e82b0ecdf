import type { JSX } from 'preact';
import { menuTexts } from '../i18n/texts';
import { isUnderWay } from '../play/round';
import { IconButton } from './components/buttons';
import type { ScreenProps } from './model';

export function Toasts({ model, actions }: ScreenProps): JSX.Element {
  const isInGame = isUnderWay(model.session.round());
  const notices = model.notices.filter(({ stays }) => !isInGame || stays !== 'betweenGames');
  return (
    <div class="notices" role="status">
      {notices.map(({ id, text, stays, action }) => (
        // A brief notice is timed by its animation, so that a screen at rest holds no timer.
        <div key={id} class={`notice ${stays}`} onAnimationEnd={() => actions.dismiss(id)}>
          <p>{text(menuTexts())}</p>
          {action && (
            <button type="button" class="button" onClick={action.run}>
              {action.label(menuTexts())}
            </button>
          )}
          {stays !== 'brief' && (
            <IconButton icon="close" label={menuTexts().dismiss} onClick={() => actions.dismiss(id)} />
          )}
        </div>
      ))}
    </div>
  );
}
