import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { menuTexts } from '../../i18n/texts';
import { actionOf, KEY_ACTIONS, type KeyAction, keyOf } from '../../input/key-map';
import { Button } from '../../ui/components/buttons';
import { Modal } from '../../ui/components/modal';
import type { Needs } from '../services';
import { type Reservation, readKeys, reservationOf, swapKeys, writeKeys } from './custom-keys';
import { keyNameFor } from './key-names';
import './controls.css';

type Step =
  | { kind: 'idle' | 'reset' }
  | { kind: 'listening'; action: KeyAction; refused?: Reservation }
  | { kind: 'conflict'; action: KeyAction; other: KeyAction }
  | { kind: 'changed'; actions: KeyAction[] };

const focusOn = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();
const focusRow = (action: KeyAction): void => focusOn(`[data-key-for=${action}]`);

function messageFor(step: Step, nameOf: (action: KeyAction) => string): string {
  const { keys: texts, actions: labels } = menuTexts().controls;
  switch (step.kind) {
    case 'idle':
      return texts.intro;
    case 'reset':
      return texts.wasReset;
    case 'listening':
      return step.refused ? texts.reserved[step.refused] : texts.listening(labels[step.action]);
    case 'conflict':
      return texts.inUse(nameOf(step.other), labels[step.other], nameOf(step.action));
    case 'changed':
      return step.actions.map((action) => texts.changed(labels[action], nameOf(action))).join(' ');
  }
}

export function KeysDialog({ settings, router }: Needs<'settings' | 'router'>): JSX.Element {
  const { keys: texts, actions: labels } = menuTexts().controls;
  const [step, setStep] = useState<Step>({ kind: 'idle' });
  const keys = readKeys(settings.current().keys);
  const nameOf = (action: KeyAction): string => keyNameFor(action, settings.current());
  const stopListening = (): void => setStep({ kind: 'idle' });

  function capture(action: KeyAction, event: KeyboardEvent): boolean {
    if (event.repeat) return true;
    const refused = reservationOf(event);
    const other = actionOf(keys, event);
    if (refused === 'escape') stopListening();
    else if (refused) setStep({ kind: 'listening', action, refused });
    else if (other && other !== action) setStep({ kind: 'conflict', action, other });
    else {
      if (!other) settings.change({ keys: writeKeys({ ...keys, [action]: keyOf(event) }) });
      setStep({ kind: 'changed', actions: [action] });
    }
    // The browser's shortcuts keep working.
    return refused !== 'modifier' && refused !== 'browser';
  }

  function resolveConflict(action: KeyAction, other?: KeyAction): void {
    if (other) settings.change({ keys: writeKeys(swapKeys(keys, action, other)) });
    setStep(other ? { kind: 'changed', actions: [action, other] } : { kind: 'idle' });
    focusRow(action);
  }

  function reset(): void {
    settings.change({ keys: '' });
    setStep({ kind: 'reset' });
  }

  useLayoutEffect(() => {
    if (step.kind === 'conflict') focusOn('.key-footer .primary');
    if (step.kind !== 'listening') return;
    return router.claim({
      onKey: (event) => capture(step.action, event),
      onPad({ type }) {
        if (type === 'press') stopListening();
        return type === 'press';
      },
    });
  }, [step]);

  return (
    <Modal title={texts.title}>
      <div class="body key-list">
        {KEY_ACTIONS.map((action) => {
          const isListening = step.kind === 'listening' && step.action === action;
          return (
            <button
              key={action}
              type="button"
              data-key-for={action}
              aria-pressed={isListening}
              onClick={() => (isListening ? stopListening() : setStep({ kind: 'listening', action }))}
            >
              {labels[action]} <kbd>{isListening ? texts.waiting : nameOf(action)}</kbd>
            </button>
          );
        })}
      </div>
      <footer class="buttons key-footer">
        <p role="status">{messageFor(step, nameOf)}</p>
        {step.kind === 'conflict' && (
          <>
            <Button primary label={texts.swap} onClick={() => resolveConflict(step.action, step.other)} />
            <Button label={texts.cancel} onClick={() => resolveConflict(step.action)} />
          </>
        )}
        {step.kind !== 'conflict' && <Button icon="restart" label={texts.reset} onClick={reset} />}
      </footer>
    </Modal>
  );
}
