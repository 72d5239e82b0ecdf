import type { JSX } from 'preact';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { APPLE_ART } from '../../render/smooth/food';
import { Emblem } from '../controls/emblem';
import { NOVELTY_ART } from '../guide';
import type { ScreenProps } from '../model';

const LEGEND = { apple: APPLE_ART, ...NOVELTY_ART };

export function Help({ model }: ScreenProps): JSX.Element {
  const { help: texts, arcade } = menuTexts();
  const keys: [action: string, keys: string[]][] = [
    [texts.keys.steer, ['↑ ← ↓ →', 'W A S D']],
    [texts.keys.pause, [texts.space, texts.escape, 'P']],
    [texts.keys.restart, ['R']],
    [texts.keys.again, [texts.space, texts.enter]],
    [texts.keys.rewind, [texts.backspace]],
    [texts.keys.menu, ['M']],
  ];
  return (
    <div class="fields">
      <p class="lead">{texts.goal}</p>
      <p>{texts.queue}</p>
      <h3>{texts.touchTitle}</h3>
      {texts.touch.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <h3>{texts.keysTitle}</h3>
      <dl class="keys">
        {keys.map(([action, names]) => (
          <div key={action}>
            <dt>{action}</dt>
            <dd>
              {names.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <h3>{boardTexts().modeNames.arcade}</h3>
      <dl class="legend">
        {(Object.keys(LEGEND) as (keyof typeof LEGEND)[]).map((id) => (
          <div key={id}>
            <dt>
              <Emblem art={LEGEND[id]} look={model.look} />
              {arcade.names[id]}
            </dt>
            <dd class="aside">{arcade.lines[id]}</dd>
          </div>
        ))}
      </dl>
      <h3>{texts.keptTitle}</h3>
      <p>{texts.kept}</p>
    </div>
  );
}
