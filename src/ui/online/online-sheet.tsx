import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { linkTo, shortAddress } from '../../online/addresses';
import type { Entrance } from '../../online/entrance';
import { Button, IconButton } from '../controls/buttons';
import { NameField } from '../controls/fields';
import { Modal } from '../controls/modal';
import type { ScreenProps } from '../model';
import { EntryForm } from './entry-form';
import { ReceptionSign } from './reception-sign';
import { WithCommands } from './with-commands';

function startOver(entrance: Entrance): void {
  entrance.shut();
  entrance.open();
}

/** A link from anyone may name any server, so nothing is sent there unasked. */
function ServerQuestion({ model }: ScreenProps): JSX.Element {
  const texts = menuTexts().online;
  const { entrance } = model.online;
  const { code = '', server = '' } = entrance.state();
  return (
    <>
      <div class="callout">
        <p>{texts.otherServer(code)}</p>
        <strong translate={false}>{shortAddress(server)}</strong>
        <p class="aside">{texts.otherServerSees}</p>
      </div>
      <div class="buttons">
        <Button primary label={texts.joinThere} onClick={entrance.allowServer} />
        <Button label={texts.notNow} onClick={() => startOver(entrance)} />
      </div>
    </>
  );
}

function Problems({ model }: ScreenProps): JSX.Element {
  const texts = menuTexts().online;
  const { mishap, obstacle, code = '', server = '' } = model.online.entrance.state();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.scrollIntoView({ block: 'nearest' }), [mishap, obstacle]);
  const isLost = mishap === 'lost';
  return (
    <div ref={element} class="callout problems" role="alert">
      {isLost && <ReceptionSign quality="lost" roundTripMs={undefined} />}
      {mishap && mishap !== obstacle && <p>{texts.mishaps[mishap](code)}</p>}
      {obstacle && !isLost && <p>{texts.obstacles[obstacle](shortAddress(server))}</p>}
      {(obstacle === 'noServer' || obstacle === 'otherOrigin') && (
        <p class="aside">
          <WithCommands text={obstacle === 'noServer' ? texts.howToServe : texts.howToAllow(window.origin)} />
        </p>
      )}
    </div>
  );
}

/** With no server to be had: another try, or a match on this device. */
function WaysOn({ model, actions }: ScreenProps): JSX.Element {
  const texts = menuTexts().online;
  const { entrance } = model.online;
  const { obstacle, code, server } = entrance.state();
  const reload = (): void =>
    location.assign(code && server ? linkTo({ code, server }, location.href) : '?mode=online');
  return (
    <div class="buttons">
      {obstacle === 'noSdk' ? (
        <Button primary icon="restart" label={texts.reload} onClick={reload} />
      ) : (
        obstacle !== 'noServer' && (
          <Button primary icon="restart" label={texts.tryAgain} onClick={entrance.open} />
        )
      )}
      <Button icon="bot" label={texts.playHere} onClick={actions.playVersus} />
    </div>
  );
}

function WaysIn({ model, actions }: ScreenProps): JSX.Element {
  const texts = menuTexts().online;
  const { entrance } = model.online;
  const { mishap, code = '' } = entrance.state();
  return (
    <>
      {mishap === 'roomFull' && (
        <Button
          icon="eye"
          label={texts.watchInstead}
          onClick={() => entrance.enter({ kind: 'join', code, watch: true })}
        />
      )}
      <NameField
        label={texts.name}
        value={model.settings.name}
        onChange={(name) => actions.change({ name })}
      />
      <div class="buttons">
        <Button
          primary
          icon="play"
          label={texts.quickMatch}
          onClick={() => entrance.enter({ kind: 'quick' })}
        />
        <Button icon="plus" label={texts.create} onClick={() => entrance.enter({ kind: 'create' })} />
      </div>
      <EntryForm
        kind="code"
        label={texts.joinByCode}
        placeholder={texts.codeOrLink}
        button={texts.join}
        initial={code}
        isInvalid={mishap === 'badCode'}
        onEnter={entrance.join}
      />
    </>
  );
}

function ServerChoice({ model, actions }: ScreenProps): JSX.Element {
  const texts = menuTexts().online;
  const { entrance } = model.online;
  const { stage, server = '', obstacle } = entrance.state();
  const [isChanging, setChanging] = useState(false);
  const status =
    stage === 'looking'
      ? texts.looking
      : stage === 'entering'
        ? texts.entering
        : texts.at(shortAddress(server));

  function choose(typed: string): void {
    actions.change({ server: typed });
    startOver(entrance);
  }

  return (
    <>
      {!obstacle && (
        <div class="lobby-row">
          <span class="aside" role="status">
            {status}
          </span>
          <IconButton icon="pencil" label={texts.changeServer} onClick={() => setChanging(!isChanging)} />
        </div>
      )}
      {(obstacle || isChanging) && (
        <EntryForm
          kind="address"
          label={texts.server}
          placeholder={texts.usualServer}
          button={texts.connect}
          initial={model.settings.server}
          isInvalid={obstacle === 'badAddress'}
          onEnter={choose}
        />
      )}
    </>
  );
}

export function OnlineSheet(props: ScreenProps): JSX.Element {
  const { entrance } = props.model.online;
  const { stage, obstacle } = entrance.state();
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    entrance.open();
    return () => entrance.state().stage === 'inside' || entrance.shut();
  }, [entrance]);
  // The control that had the focus may have gone with the stage that it belonged to.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) body.current?.closest('dialog')?.focus();
  });

  return (
    <Modal kind="sheet" title={boardTexts().modeNames.online} onClose={props.actions.back}>
      <div ref={body} class="body fields paired entrance">
        <Problems {...props} />
        {stage === 'asking' ? (
          <ServerQuestion {...props} />
        ) : (
          <>
            {!obstacle && <WaysIn {...props} />}
            <ServerChoice {...props} />
            {obstacle && <WaysOn {...props} />}
          </>
        )}
      </div>
    </Modal>
  );
}
