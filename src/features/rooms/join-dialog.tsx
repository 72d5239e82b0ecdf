import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { linkTo, shortAddress } from '../../online/addresses';
import type { JoinFlow } from '../../online/join';
import { Button, IconButton } from '../../ui/components/buttons';
import { NameField } from '../../ui/components/fields';
import { Modal } from '../../ui/components/modal';
import type { ScreenProps } from '../../ui/model';
import { ConnectionIndicator } from './connection-indicator';
import { InlineCode } from './inline-code';
import { TextForm } from './text-form';

function startOver(joinFlow: JoinFlow): void {
  joinFlow.shut();
  joinFlow.open();
}

/** A link from anyone may name any server, so nothing is sent there unasked. */
function ServerQuestion({ model }: ScreenProps): JSX.Element {
  const texts = menuTexts().online;
  const { joinFlow } = model.online;
  const { code = '', server = '' } = joinFlow.state();
  return (
    <>
      <div class="callout">
        <p>{texts.otherServer(code)}</p>
        <strong translate={false}>{shortAddress(server)}</strong>
        <p class="aside">{texts.otherServerSees}</p>
      </div>
      <div class="buttons">
        <Button primary label={texts.joinThere} onClick={joinFlow.allowServer} />
        <Button label={texts.notNow} onClick={() => startOver(joinFlow)} />
      </div>
    </>
  );
}

function Problems({ model }: ScreenProps): JSX.Element {
  const texts = menuTexts().online;
  const { roomProblem, serverProblem, code = '', server = '' } = model.online.joinFlow.state();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.scrollIntoView({ block: 'nearest' }), [roomProblem, serverProblem]);
  const isLost = roomProblem === 'lost';
  return (
    <div ref={element} class="callout problems" role="alert">
      {isLost && <ConnectionIndicator quality="lost" roundTripMs={undefined} />}
      {roomProblem && roomProblem !== serverProblem && <p>{texts.roomProblems[roomProblem](code)}</p>}
      {serverProblem && !isLost && <p>{texts.serverProblems[serverProblem](shortAddress(server))}</p>}
      {(serverProblem === 'noServer' || serverProblem === 'otherOrigin') && (
        <p class="aside">
          <InlineCode
            text={serverProblem === 'noServer' ? texts.howToServe : texts.howToAllow(window.origin)}
          />
        </p>
      )}
    </div>
  );
}

/** With no server to be had: another try, or a match on this device. */
function WaysOn({ model, actions }: ScreenProps): JSX.Element {
  const texts = menuTexts().online;
  const { joinFlow } = model.online;
  const { serverProblem, code, server } = joinFlow.state();
  const reload = (): void =>
    location.assign(code && server ? linkTo({ code, server }, location.href) : '?mode=online');
  return (
    <div class="buttons">
      {serverProblem === 'noSdk' ? (
        <Button primary icon="restart" label={texts.reload} onClick={reload} />
      ) : (
        serverProblem !== 'noServer' && (
          <Button primary icon="restart" label={texts.tryAgain} onClick={joinFlow.open} />
        )
      )}
      <Button icon="bot" label={texts.playHere} onClick={actions.playVersus} />
    </div>
  );
}

function WaysIn({ model, actions }: ScreenProps): JSX.Element {
  const texts = menuTexts().online;
  const { joinFlow } = model.online;
  const { roomProblem, code = '' } = joinFlow.state();
  return (
    <>
      {roomProblem === 'roomFull' && (
        <Button
          icon="eye"
          label={texts.watchInstead}
          onClick={() => joinFlow.enter({ kind: 'join', code, watch: true })}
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
          onClick={() => joinFlow.enter({ kind: 'quick' })}
        />
        <Button icon="plus" label={texts.create} onClick={() => joinFlow.enter({ kind: 'create' })} />
      </div>
      <TextForm
        kind="code"
        label={texts.joinByCode}
        placeholder={texts.codeOrLink}
        button={texts.join}
        initial={code}
        isInvalid={roomProblem === 'badCode'}
        onEnter={joinFlow.join}
      />
    </>
  );
}

function ServerChoice({ model, actions }: ScreenProps): JSX.Element {
  const texts = menuTexts().online;
  const { joinFlow } = model.online;
  const { stage, server = '', serverProblem } = joinFlow.state();
  const [isChanging, setChanging] = useState(false);
  const status =
    stage === 'looking'
      ? texts.looking
      : stage === 'entering'
        ? texts.entering
        : texts.at(shortAddress(server));

  function choose(typed: string): void {
    actions.change({ server: typed });
    startOver(joinFlow);
  }

  return (
    <>
      {!serverProblem && (
        <div class="lobby-row">
          <span class="aside" role="status">
            {status}
          </span>
          <IconButton icon="pencil" label={texts.changeServer} onClick={() => setChanging(!isChanging)} />
        </div>
      )}
      {(serverProblem || isChanging) && (
        <TextForm
          kind="address"
          label={texts.server}
          placeholder={texts.usualServer}
          button={texts.connect}
          initial={model.settings.server}
          isInvalid={serverProblem === 'badAddress'}
          onEnter={choose}
        />
      )}
    </>
  );
}

export function JoinDialog(props: ScreenProps): JSX.Element {
  const { joinFlow } = props.model.online;
  const { stage, serverProblem } = joinFlow.state();
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    joinFlow.open();
    return () => joinFlow.state().stage === 'inside' || joinFlow.shut();
  }, [joinFlow]);
  // The control that had the focus may have gone with the stage that it belonged to.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) body.current?.closest('dialog')?.focus();
  });

  return (
    <Modal kind="sheet" title={boardTexts().modeNames.online} onClose={props.actions.back}>
      <div ref={body} class="body fields paired join">
        <Problems {...props} />
        {stage === 'asking' ? (
          <ServerQuestion {...props} />
        ) : (
          <>
            {!serverProblem && <WaysIn {...props} />}
            <ServerChoice {...props} />
            {serverProblem && <WaysOn {...props} />}
          </>
        )}
      </div>
    </Modal>
  );
}
