import { RESULT_HOLD_MS, SWIPE_DISTANCE } from '../../app/controls';
import type { Core } from '../../app/core';
import { DIRECTIONS, type Direction } from '../../engine/direction';
import { menuTexts } from '../../i18n/texts';
import { claimInput } from '../../input/claim';
import { connectedPads } from '../../input/gamepads';
import { KEY_SETS, listenToHalves, sharedKey } from '../../input/shared-device';
import { PACES } from '../../modes/pace';
import { randomSeed } from '../../platform/random';
import { createVersus, driversIn, peopleOf, type Versus } from '../../play/versus';
import { toBoard } from '../../render/view';
import { isTouchScreen } from '../../ui/appearance';
import type { Guest } from '../../ui/model';
import { contestantsOf, nameOf, versusPanel } from './versus-panel';

/** Gives each person their own keys, gamepad and half of the screen, until `signal` aborts. */
function shareControls({ page, stage, preferences }: Core, versus: Versus, signal: AbortSignal): void {
  const people = peopleOf(versus.drivers);
  /** By person. A pad that is unplugged leaves its place free, so that the others keep their snakes. */
  const pads: (number | undefined)[] = connectedPads().map(({ index }) => index);
  const isSteering = (): boolean => ['ready', 'running'].includes(versus.session.screen());

  function steer(person: number, way: Direction): void {
    const seat = people[person];
    if (seat !== undefined) versus.steer(seat, toBoard(stage.view(), way));
  }

  const release = claimInput({
    onKey(event) {
      const press = isSteering() && sharedKey(event);
      if (!press || press[0] >= people.length) return false;
      if (!event.repeat) steer(...press);
      return true;
    },
    onPad(event) {
      if (event.type === 'unplugged') pads[pads.indexOf(event.pad)] = undefined;
      if (event.type === 'connected') pads[[...pads, undefined].indexOf(undefined)] = event.pad;
      const way = 'control' in event && DIRECTIONS.find((each) => each === event.control);
      if (!way || !isSteering()) return false;
      if (event.type === 'press') steer(pads.indexOf(event.pad), way);
      return true;
    },
  });
  signal.addEventListener('abort', release);
  let stoppedAt = Number.NEGATIVE_INFINITY;
  versus.session.listen(({ type }) => {
    if (type === 'ended') stoppedAt = performance.now();
  });
  listenToHalves({
    board: page.canvas,
    distance: () => SWIPE_DISTANCE[preferences.current().swipe],
    onSwipe: steer,
    onTap: () => performance.now() - stoppedAt > RESULT_HOLD_MS && versus.session.handle('confirm'),
    signal,
  });
}

/** A match on this device, between the drivers in the settings. One person steers as in any other mode. */
export function versusGuest(core: Core): Guest {
  const settings = core.preferences.current();
  const drivers = driversIn(settings.drivers);
  const people = peopleOf(drivers);
  const isShared = people.length > 1;
  const leaving = new AbortController();

  function tagOf(seat: number): string {
    const person = people.indexOf(seat);
    if (person < 0) return '';
    if (!isShared) return menuTexts().matches.you;
    const hasOtherControls = (isTouchScreen() && person < 2) || person < connectedPads().length;
    return hasOtherControls ? nameOf(drivers, seat) : `${nameOf(drivers, seat)} · ${KEY_SETS[person]?.label}`;
  }

  const { seed } = core.link;
  let rounds = 0;
  const nextSeed = (): number => (seed === undefined ? randomSeed() : seed + rounds++);
  const pace = (): number =>
    core.preferences.current().stepwise ? Math.min(...PACES) : core.preferences.current().pace;
  const versus = createVersus({ drivers, pace, nextSeed, tagOf });
  if (isShared) shareControls(core, versus, leaving.signal);
  return {
    session: versus.session,
    isShared,
    drivers: settings.drivers,
    contestants: () => contestantsOf(versus),
    Panel: versusPanel(versus),
    onLeave: () => leaving.abort(),
  };
}
