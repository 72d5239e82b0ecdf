import type { JSX } from 'preact';
import { formatNumber } from '../../i18n/format';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { isTouchScreen } from '../../platform/media';
import { DRIVERS, type Driver, driversIn, peopleOf } from '../../play/versus';
import { Button } from '../../ui/components/buttons';
import { Choice } from '../../ui/components/fields';
import { Modal } from '../../ui/components/modal';
import { SkinMark } from '../matches/scoreboard';
import { readKeptMatch } from './kept-match';
import { KEY_SETS } from './key-sets';
import { playVersus, startVersus, type VersusNeeds } from './versus-match';
import { driverName } from './versus-panel';
import './versus.css';

const COUNTS = [2, 3, 4];

function controlsOf(person: number): string {
  const texts = menuTexts().matches;
  const half = texts.halves[window.innerHeight > window.innerWidth ? 'upright' : 'sideways'][person];
  return half && isTouchScreen() ? half : texts.byKeys(KEY_SETS[person]?.label ?? '', person + 1);
}

/** Who drives each snake. */
export function VersusDialog(props: VersusNeeds): JSX.Element {
  const { settings } = props;
  const { matches: texts, viewer, options } = menuTexts();
  const drivers = driversIn(settings.current().drivers);
  const people = peopleOf(drivers);
  const match = props.launcher.match();
  const kept = readKeptMatch();
  const canResume = kept?.drivers.join() === drivers.join();
  const endsMatch = match ? match.drivers !== drivers.join() : kept && !canResume;
  const seat = (chosen: Driver[]): void => settings.change({ drivers: chosen.join(',') });

  return (
    <Modal title={boardTexts().modeNames.versus}>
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
          <div key={index} class="driver hidden-legends">
            <p>
              <SkinMark skin={index} />
              <strong>{driverName(drivers, index)}</strong>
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
      <footer class="buttons in-line">
        <p class="cost" role="status">
          {endsMatch && texts.endsMatch}
        </p>
        {canResume && (
          <Button primary icon="play" label={boardTexts().resume} onClick={() => playVersus(props)} />
        )}
        <Button
          primary={!canResume}
          icon={canResume ? 'restart' : 'play'}
          label={canResume ? texts.newMatch : options.play}
          onClick={() => startVersus(props)}
        />
      </footer>
    </Modal>
  );
}
