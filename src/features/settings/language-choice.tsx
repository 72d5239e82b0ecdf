import type { JSX } from 'preact';
import { LANGUAGES, type LanguageId } from '../../i18n/languages';
import { menuTexts } from '../../i18n/texts';
import { Choice } from '../../ui/components/fields';
import type { Needs } from '../services';

const IDS = Object.keys(LANGUAGES) as LanguageId[];

/** Each language is named in itself, so that a player who is lost in another can find it. */
export function LanguageChoice({ settings }: Needs<'settings'>): JSX.Element {
  const texts = menuTexts().language;
  return (
    <Choice
      look="pairs"
      label={texts.label}
      value={IDS.find((id) => id === settings.current().language) ?? 'auto'}
      choices={['auto', ...IDS] as const}
      show={(id) => (id === 'auto' ? texts.auto : <b lang={id}>{LANGUAGES[id].name}</b>)}
      onChange={(language) => settings.change({ language })}
    />
  );
}
