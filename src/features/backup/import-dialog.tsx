import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate } from '../../i18n/format';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { isModeId } from '../../modes/modes';
import { describeBackupProblem } from '../../storage/backup/describe-problem';
import type { ImportPlan } from '../../storage/backup/plan';
import type { Skipped } from '../../storage/backup/validation';
import type { ShownKind } from '../../storage/records/kinds';
import { Button } from '../../ui/components/buttons';
import { Switch } from '../../ui/components/fields';
import { Modal } from '../../ui/components/modal';
import type { Needs } from '../services';
import { importBackup } from './import-backup';
import { useImport } from './use-import';
import './backup.css';

const MOST_LISTED = 200;

type Phase = 'proposed' | 'importing' | 'stored' | 'notStored';

function titleOf({ kind, name, label }: Skipped): string {
  const [place = ''] = name.split(':');
  const where = isModeId(place) ? boardTexts().modeNames[place] : kind === 'months' && place.slice(0, 7);
  return [menuTexts().data.kinds[kind], where, label].filter(Boolean).join(' · ');
}

function SkippedList({ refused }: Pick<ImportPlan, 'refused'>): JSX.Element {
  const texts = menuTexts().data;
  return (
    <>
      <h3>{texts.leftOut(refused.length)}</h3>
      <ul class="rejected">
        {refused.slice(0, MOST_LISTED).map((skipped, index) => (
          <li key={index}>
            <bdi>{titleOf(skipped)}</bdi>
            <span class="aside">{texts.causes[skipped.cause]}</span>
          </li>
        ))}
        {refused.length > MOST_LISTED && <li>{texts.andMore(refused.length - MOST_LISTED)}</li>}
      </ul>
    </>
  );
}

export function ImportDialog(
  props: Needs<'settings' | 'store' | 'sessions' | 'navigation'> & { file: File },
): JSX.Element {
  const { store, navigation, file } = props;
  const texts = menuTexts().data;
  const reading = useImport(store, file);
  const [phase, setPhase] = useState<Phase>('proposed');
  const { plan, madeAt } = 'plan' in reading ? reading : { plan: undefined, madeAt: undefined };
  const [takesAll, setTakesAll] = useState(false);
  const differing = Object.keys(plan?.otherSettings ?? {}).length;
  const counts = plan && { ...plan.added, settings: plan.added.settings + (takesAll ? differing : 0) };
  const added = (Object.entries(counts ?? {}) as [ShownKind, number][]).filter(([, amount]) => amount > 0);
  const isDone = phase === 'stored' || phase === 'notStored';
  const isOffered = added.length > 0 && !isDone;

  async function carryOut(): Promise<void> {
    if (!plan || phase !== 'proposed') return;
    setPhase('importing');
    setPhase((await importBackup(props, plan, takesAll)) ? 'stored' : 'notStored');
  }

  return (
    <Modal title={texts.open}>
      <section class="body fields import" aria-label={texts.open} tabindex={plan?.refused.length ? 0 : -1}>
        <p class="aside">
          <bdi>{madeAt ? texts.madeOn(formatDate(madeAt)) : file.name}</bdi>
        </p>
        {differing > 0 && phase === 'proposed' && (
          <>
            <p class="aside">{texts.settingsDiffer(differing)}</p>
            <Switch label={texts.takeSettings} value={takesAll} onChange={setTakesAll} />
          </>
        )}
        <div class="fields" role="status">
          {'share' in reading && <p>{texts.checking}</p>}
          {'problem' in reading && (
            <p>{`${describeBackupProblem(reading.problem, texts)} ${texts.nothingChanged}`}</p>
          )}
          {plan && <p>{added.length === 0 ? texts.nothingNew : isDone ? texts.imported : texts.willAdd}</p>}
          {added.length > 0 && (
            <ul class="additions">
              {added.map(([kind, amount]) => (
                <li key={kind}>{texts.added[kind](amount)}</li>
              ))}
            </ul>
          )}
          {phase === 'notStored' && <p>{texts.notStored}</p>}
        </div>
        {'share' in reading && <progress aria-label={texts.checking} value={reading.share} />}
        {plan && plan.refused.length > 0 && <SkippedList refused={plan.refused} />}
      </section>
      {'share' in reading ? (
        <footer class="buttons">
          <Button label={menuTexts().cancel} onClick={navigation.back} />
        </footer>
      ) : (
        <footer class="buttons">
          <Button
            primary
            label={isOffered ? (phase === 'importing' ? texts.importing : texts.carryOut) : texts.done}
            onClick={isOffered ? () => void carryOut() : navigation.back}
          />
        </footer>
      )}
    </Modal>
  );
}
