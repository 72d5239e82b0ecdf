import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { menuTexts } from '../../i18n/texts';
import { isFullScreen, setFullScreen } from '../../platform/full-screen';
import { Switch } from '../../ui/components/fields';

/** Not a stored setting: a browser goes full screen only on a press. */
export function FullScreenSwitch(): JSX.Element | null {
  const [isOn, show] = useState(isFullScreen);
  const update = (): void => show(isFullScreen());

  useLayoutEffect(() => {
    document.addEventListener('fullscreenchange', update);
    return () => document.removeEventListener('fullscreenchange', update);
  }, []);

  function change(wanted: boolean): void {
    show(wanted);
    void setFullScreen(wanted).then(update);
  }

  if (isOn === undefined) return null;
  return <Switch label={menuTexts().settings.fullScreen} value={isOn} onChange={change} />;
}
