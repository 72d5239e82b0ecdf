import { GOLDEN_STEPS } from '../../engine/features/arcade/foods';
import { ITEM_LIFE } from '../../engine/features/arcade/items';
import { FUSE_STEPS, UNLIT } from '../../engine/features/twists/mines';
import type { Food, Game, Thing, ThingKind } from '../../engine/state';
import { type Brush, FULL_TURN, oval, placed } from '../brush';
import { ART, doorArt, FOOD_ART, gateArt, ITEM_ART, keyArt, lockArt, paintArt, portalArt } from './art';

/** A ring that runs out with the time that is left. */
function paintCountdown(
  { context }: Brush,
  colour: string,
  radius: number,
  share: number,
  width = 0.07,
): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.beginPath();
  context.arc(0, 0, radius, -FULL_TURN / 4, (share - 0.25) * FULL_TURN);
  context.stroke();
}

function paintMine(brush: Brush, { timer }: Thing): void {
  const { context, colours } = brush;
  if (timer === UNLIT) return;
  context.globalAlpha = 0.1 + 0.3 * (1 - timer / FUSE_STEPS);
  context.fillStyle = colours.danger;
  context.fillRect(-1.5, -1.5, 3, 3);
  context.globalAlpha = 1;
  context.strokeStyle = colours.danger;
  context.lineWidth = 0.06;
  context.strokeRect(-1.47, -1.47, 2.94, 2.94);
  paintArt(brush, ART.mine);
  paintCountdown(brush, colours.floor, 0.15, timer / FUSE_STEPS, 0.12);
}

function paintItem(brush: Brush, { kind, timer }: Thing): void {
  const art = ITEM_ART[kind as keyof typeof ITEM_ART];
  paintCountdown(brush, brush.colours.magic, 0.6, timer / ITEM_LIFE);
  paintArt(brush, art);
}

/** `time` is in steps, and is what a saw spins by. */
type Painter = (brush: Brush, thing: Thing, time: number) => void;

export const THING_PAINTERS: Readonly<Record<ThingKind, Painter>> = {
  slow: paintItem,
  ghost: paintItem,
  shield: paintItem,
  magnet: paintItem,
  double: paintItem,
  mine: paintMine,
  key: (brush, { link }) => paintArt(brush, keyArt(link)),
  door: (brush, { link }) => paintArt(brush, doorArt(link)),
  portal: (brush, { timer }) => paintArt(brush, portalArt(timer)),
  passage: (brush) => paintArt(brush, portalArt(0).slice(0, 3)),
  poison: (brush) => paintArt(brush, ART.poison),
  warning: (brush) => paintArt(brush, ART.warning),
  hazard: (brush, _thing, time) =>
    placed(brush.context, 0, 0, time * 0.45, 1, () => paintArt(brush, ART.hazard)),
};

const WINGS = [-1, 1];

/** `paintPlain` draws the theme's own apple. */
export function paintFood(
  brush: Brush,
  game: Game,
  food: Food,
  paintPlain: () => void,
  isLively = false,
): void {
  const { context, colours } = brush;
  const { kind = 'apple', number, timer, course, isLocked } = food;
  const isGate =
    game.rules.twists?.includes('portals') &&
    (food.isSecond || game.food.some((other) => other !== food && other.number === number));
  if (course !== undefined && !isLocked) {
    for (const side of WINGS) {
      const tilt = side * (isLively && game.tick % 2 ? -0.7 : -0.3);
      oval(context, colours.magic, side * 0.38, -0.2, 0.25, 0.15, tilt);
      oval(context, colours.egg, side * 0.38, -0.2, 0.2, 0.1, tilt);
    }
  }
  placed(context, 0, 0, 0, isGate || course !== undefined ? 0.78 : 1, () => {
    if (isLocked) paintArt(brush, lockArt(number));
    else if (kind === 'apple') paintPlain();
    else paintArt(brush, FOOD_ART[kind]);
  });
  if (isGate) paintArt(brush, gateArt(number));
  if (timer !== undefined) paintCountdown(brush, colours.gold, 0.6, timer / GOLDEN_STEPS);
}
