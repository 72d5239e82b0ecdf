import { DIRECTIONS, type Direction } from '../../engine/direction';
import { menuTexts } from '../../i18n/texts';
import { connectedPads } from '../../input/gamepads';
import { PACES } from '../../modes/pace';
import { isTouchScreen } from '../../platform/media';
import { randomSeed } from '../../platform/random';
import { createVersus, driversIn, peopleOf, type Versus } from '../../play/versus';
import { toBoard } from '../../render/view';
import { showMatchHud } from '../matches/match-hud';
import type { Needs } from '../services';
import { KEY_SETS, sharedKey } from './key-sets';
import { driverName, VersusPanel, versusContestants } from './versus-panel';

export type VersusNeeds = Needs<
  'page' | 'sessions' | 'settings' | 'launcher' | 'navigation' | 'router' | 'board' | 'look'
>;

/** Gives each person their own keys, gamepad and half of the screen. Returns how to stop. */
function shareControls({ page, board, router }: VersusNeeds, versus: Versus): () => void {
  const people = peopleOf(versus.drivers);
  /** By person. A pad that is unplugged leaves its place free, so that the others keep their snakes. */
  const pads: (number | undefined)[] = connectedPads().map(({ index }) => index);
  const isSteering = (): boolean => ['ready', 'running'].includes(versus.session.screen());

  function steer(person: number, way: Direction): void {
    const seat = people[person];
    if (seat !== undefined) versus.steer(seat, toBoard(board.view(), way));
  }

  return router.claim({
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
    // A finger belongs to the half that it came down in, wherever it then goes.
    onSwipe(way, { clientX, clientY }) {
      const { x, y, width, height } = page.canvas.getBoundingClientRect();
      const isUpright = window.innerHeight > window.innerWidth;
      steer(Number(isUpright ? clientY > y + height / 2 : clientX > x + width / 2), way);
    },
  });
}

/** Starts a match on this device between the drivers in the settings. With the same drivers, it goes on. */
export function playVersus(services: VersusNeeds): void {
  const { settings, launcher } = services;
  const setting = settings.current().drivers;
  if (launcher.match()?.drivers === setting) {
    launcher.playMatch(launcher.match());
    return;
  }
  const drivers = driversIn(setting);
  const people = peopleOf(drivers);
  const isShared = people.length > 1;

  function tagOf(seat: number): string {
    const person = people.indexOf(seat);
    if (person < 0) return '';
    if (!isShared) return menuTexts().matches.you;
    const hasOtherControls = (isTouchScreen() && person < 2) || person < connectedPads().length;
    const name = driverName(drivers, seat);
    return hasOtherControls ? name : `${name} · ${KEY_SETS[person]?.label}`;
  }

  const { match, seed } = launcher.link();
  let rounds = 0;
  const nextSeed = (): number => (match && seed !== undefined ? seed + rounds++ : randomSeed());
  const pace = (): number => (settings.current().stepwise ? Math.min(...PACES) : settings.current().pace);
  const versus = createVersus({ drivers, pace, nextSeed, tagOf });
  const { session } = versus;
  const hideHud = showMatchHud(services, { session, isShared }, () => versusContestants(versus));
  const releaseControls = isShared ? shareControls(services, versus) : undefined;
  launcher.playMatch({
    session,
    isShared,
    drivers: setting,
    Panel: () => <VersusPanel {...services} versus={versus} />,
    onLeave() {
      hideHud();
      releaseControls?.();
    },
  });
}
