import type { JSX } from 'preact';
import { formatNumber } from '../../i18n/format';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { KEY_SETS } from '../../input/shared-device';
import { DRIVERS, type Driver, driversIn, peopleOf } from '../../play/versus';
import { Button } from '../../ui/components/buttons';
import { Choice } from '../../ui/components/fields';
import { Modal } from '../../ui/components/modal';
import type { ScreenProps } from '../../ui/model';
import { SkinMark } from '../matches/scoreboard';
import { nameOf } from './versus-panel';

const COUNTS = [2, 3, 4];

function controlsOf(person: number): string {
  const texts = menuTexts().matches;
  const half = texts.halves[window.innerHeight > window.innerWidth ? 'upright' : 'sideways'][person];
  return half && matchMedia('(pointer: coarse)').matches
    ? half
    : texts.byKeys(KEY_SETS[person]?.label ?? '', person + 1);
}

/** Who drives each snake. */
export function VersusDialog({ model, actions }: ScreenProps): JSX.Element {
  const { matches: texts, viewer, options } = menuTexts();
  const drivers = driversIn(model.settings.drivers);
  const people = peopleOf(drivers);
  const seat = (chosen: Driver[]): void => actions.change({ drivers: chosen.join(',') });

  return (
    <Modal kind="sheet" title={boardTexts().modeNames.versus} onClose={actions.back}>
      <div class="body fields paired">
        <p class="aside">{texts.rules}</p>
        <Choice
          label={texts.snakes}
          value={drivers.length}
          choices={COUNTS}
          show={formatNumber}
          onChange={(length) => seat(Array.from({ length }, (_, index) => drivers[index] ?? 'easy'))}
        />
        {drivers.map((driver, index) => (
          <div key={index} class="driver">
            <p>
              <SkinMark livery={index} look={model.look} />
              <strong>{nameOf(drivers, index)}</strong>
              {people.length > 1 && driver === 'person' && (
                <span class="aside">{controlsOf(people.indexOf(index))}</span>
              )}
            </p>
            {index > 0 && (
              <Choice
                label={texts.snake(index + 1)}
                value={driver}
                choices={DRIVERS}
                show={(choice) => (choice === 'person' ? texts.person : viewer.bots[choice])}
                onChange={(choice) => seat(drivers.map((other, place) => (place === index ? choice : other)))}
              />
            )}
          </div>
        ))}
      </div>
      <footer class="buttons">
        <Button primary icon="play" label={options.play} onClick={actions.playVersus} />
      </footer>
    </Modal>
  );
}
