import { DY } from '../../engine/direction';
import { DURATION_MS, type Meal } from '../animations';
import { type Brush, box, clamp, easeOut, FULL_TURN, oval, placed, shapeOf, stroke } from '../brush';
import type { SceneryFrame } from '../style';
import { middleX, middleY, toScreen } from '../view';
import { ART, disc, paintArt } from './art';

const CRUMBS = 9;
const CONFETTI = 70;

/** The same scatter for the same piece in every frame, so that particles need no state. */
function scatter(piece: number, salt: number): number {
  const value = Math.sin(piece * 127.1 + salt * 311.7) * 43758.5453;
  return value - Math.floor(value);
}

function paintCrumbs({ context, view, colours }: Brush, meal: Meal, now: number): void {
  const share = (now - meal.at) / DURATION_MS.burst;
  if (share < 0 || share >= 1) return;
  for (let piece = 0; piece < CRUMBS; piece++) {
    const angle = ((piece + scatter(piece, meal.step)) / CRUMBS) * FULL_TURN;
    const reach = 0.4 + easeOut(share) * (0.5 + 0.6 * scatter(piece, meal.cell));
    const x = middleX(view, meal.cell) + Math.cos(angle) * reach;
    const y = middleY(view, meal.cell) + Math.sin(angle) * reach;
    oval(context, piece % 3 ? colours.apple : colours.leaf, x, y, 0.12 * (1 - share));
  }
}

function paintPoints({ context, view, sight, colours }: Brush, meal: Meal, now: number): void {
  const share = (now - meal.at) / DURATION_MS.score;
  if (share < 0 || share >= 1) return;
  // It floats off to the snake's side, where the body will not cover it.
  const drift = 0.9 + easeOut(share) * 0.6;
  const [fromX, fromY] = [middleX(view, meal.cell), middleY(view, meal.cell)];
  const isHorizontal = DY[toScreen(view, meal.heading)] === 0;
  const aside = isHorizontal ? 0 : (drift + 0.3) * (sight.right - fromX < 3 ? -1 : 1);
  const x = clamp(fromX + aside, sight.left + 1.2, sight.right - 1.2);
  const y = isHorizontal
    ? fromY + drift * (fromY - sight.top < 2.5 ? 1 : -1)
    : Math.max(fromY, sight.top + 1);
  // Fonts are hinted for their size in pixels, so text is not drawn at the scale of cells.
  placed(context, x, y, 0, 1 / view.cell, () => {
    context.globalAlpha = clamp(3 - 3 * share);
    context.font = `800 ${Math.round(Math.max(view.cell * 0.66, 14 * view.ratio))}px ui-rounded, system-ui`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillStyle = colours.snake;
    context.fillText(`+${meal.points}`, 0, 0);
  });
}

export function paintMeal(brush: Brush, meal: Meal, now: number): void {
  paintCrumbs(brush, meal, now);
  paintPoints(brush, meal, now);
}

export function paintFlashes(brush: Brush, { animations, now, isAnimated }: SceneryFrame): void {
  const { context, view, colours } = brush;
  for (const { cell, at, isBlast } of animations.flashes) {
    const share = (now - at) / DURATION_MS.burst;
    if (share < 0 || share >= 1) continue;
    const scale = isAnimated ? 0.6 + 0.4 * easeOut(share * 2) : 1;
    placed(context, middleX(view, cell), middleY(view, cell), 0, scale, () => {
      context.globalAlpha = 1 - share;
      if (isBlast) paintArt(brush, ART.blast);
      else stroke(context, colours.magic, 0.14, shapeOf(disc(1.1)));
    });
  }
}

/** Only shown when the game has stopped, so it may cross the whole board. */
export function paintConfetti({ context, sight, colours }: Brush, elapsedMs: number): void {
  const share = elapsedMs / DURATION_MS.cheer;
  if (share < 0 || share >= 1) return;
  const width = sight.right - sight.left;
  const height = sight.bottom - sight.top;
  const palette = [colours.snake, colours.apple, colours.markings, colours.leaf, colours.egg];
  const size = (Math.min(width, height) / 55) * clamp(5 - 5 * share);
  for (let piece = 0; piece < CONFETTI; piece++) {
    const across = easeOut(share) * (0.1 + 0.75 * scatter(piece, 1));
    const up = (0.55 + 0.6 * scatter(piece, 2)) * (1 - (1 - share) ** 4) - 0.75 * share ** 2;
    const x = piece % 2 ? sight.left + across * width : sight.right - across * width;
    placed(context, x, sight.bottom - up * height, piece + share * 9, size, () => {
      const flutter = Math.cos(piece + share * 22);
      box(context, palette[piece % palette.length] as string, -0.8, -0.5 * flutter, 1.6, flutter);
    });
  }
}
