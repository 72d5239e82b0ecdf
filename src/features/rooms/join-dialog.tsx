import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { linkTo, shortAddress } from '../../online/addresses';
import type { JoinFlow } from '../../online/join';
import { Button, IconButton } from '../../ui/components/buttons';
import { Modal } from '../../ui/components/modal';
import { NameField } from '../scores/name-field';
import type { Needs } from '../services';
import { playVersus, type VersusNeeds } from '../versus/versus-match';
import { ConnectionIndicator } from './connection-indicator';
import { InlineCode } from './inline-code';
import { createRooms } from './rooms';
import { TextForm } from './text-form';

type FlowProps = { joinFlow: JoinFlow };

function startOver(joinFlow: JoinFlow): void {
  joinFlow.shut();
  joinFlow.open();
}

/** A link from anyone may name any server, so nothing is sent there unasked. */
function ServerQuestion({ joinFlow }: FlowProps): JSX.Element {
  const texts = menuTexts().online;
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

function Problems({ joinFlow }: FlowProps): JSX.Element {
  const texts = menuTexts().online;
  const { roomProblem, serverProblem, code = '', server = '' } = joinFlow.state();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.scrollIntoView({ block: 'nearest' }), [roomProblem, serverProblem]);
  const isLost = roomProblem === 'lost';
  return (
    <div ref={element} class="callout problems" role="alert">
      {isLost && <ConnectionIndicator quality="lost" roundTripMs={undefined} />}
      {roomProblem && roomProblem !== serverProblem && <p>{texts.roomProblems[roomProblem](code)}</p>}
      {serverProblem && <p>{texts.serverProblems[serverProblem](shortAddress(server))}</p>}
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

/** When there is no server: try again, or play a match on this device. */
function Fallbacks(props: VersusNeeds & FlowProps): JSX.Element {
  const { joinFlow } = props;
  const texts = menuTexts().online;
  const { serverProblem, code, server, mayRejoin } = joinFlow.state();
  const reload = (): void =>
    location.assign(code && server ? linkTo({ code, server }, location.href) : '?mode=online');
  const retry =
    serverProblem === 'noSdk'
      ? { label: texts.reload, onClick: reload }
      : { label: texts.tryAgain, onClick: joinFlow.open };
  return (
    <div class="buttons">
      {serverProblem !== 'noServer' && !mayRejoin && <Button primary icon="restart" {...retry} />}
      <Button icon="bot" label={texts.playHere} onClick={() => playVersus(props)} />
    </div>
  );
}

function JoinChoices({ settings, joinFlow }: Needs<'settings'> & FlowProps): JSX.Element {
  const texts = menuTexts().online;
  const { roomProblem, code = '', mayRejoin } = joinFlow.state();
  const { enter } = joinFlow;
  const watch = (): void => enter({ kind: 'join', code, watch: true });
  return (
    <>
      {roomProblem === 'roomFull' && <Button icon="eye" label={texts.watchInstead} onClick={watch} />}
      <NameField settings={settings} label={texts.name} />
      <div class="buttons">
        <Button
          primary={!mayRejoin}
          icon="play"
          label={texts.quickMatch}
          onClick={() => enter({ kind: 'quick' })}
        />
        <Button icon="plus" label={texts.create} onClick={() => enter({ kind: 'create' })} />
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

function ServerChoice({ settings, joinFlow }: Needs<'settings'> & FlowProps): JSX.Element {
  const texts = menuTexts().online;
  const { stage, server = '', serverProblem } = joinFlow.state();
  const [isChanging, setChanging] = useState(false);
  const waiting: Partial<Record<typeof stage, string>> = { looking: texts.looking, entering: texts.entering };
  const status = waiting[stage] ?? texts.at(shortAddress(server));

  function choose(typed: string): void {
    settings.change({ server: typed });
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
          initial={settings.current().server}
          isInvalid={serverProblem === 'badAddress'}
          onEnter={choose}
        />
      )}
    </>
  );
}

export function JoinDialog(props: VersusNeeds & Partial<FlowProps>): JSX.Element {
  const [joinFlow] = useState(() => props.joinFlow ?? createRooms(props));
  const { stage, serverProblem, mayRejoin } = joinFlow.state();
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
    <Modal title={boardTexts().modeNames.online}>
      <div ref={body} class="body fields paired join">
        <Problems joinFlow={joinFlow} />
        {mayRejoin && (
          <Button primary icon="restart" label={menuTexts().online.rejoin} onClick={joinFlow.rejoin} />
        )}
        {stage === 'asking' ? (
          <ServerQuestion joinFlow={joinFlow} />
        ) : (
          <>
            {!serverProblem && <JoinChoices {...props} joinFlow={joinFlow} />}
            <ServerChoice {...props} joinFlow={joinFlow} />
            {serverProblem && <Fallbacks {...props} joinFlow={joinFlow} />}
          </>
        )}
      </div>
    </Modal>
  );
}
