import { cellOf, enteredBy } from '../engine/body';
import { type Direction, DX, DY, QUARTERS, quartersBetween } from '../engine/direction';
import type { Game, Snake } from '../engine/state';
import { clamp, easeOut, QUARTER_TURN } from './brush';
import { middleX, middleY, type Point, toScreen, type View } from './view';

/**
 * A snake at one instant between two steps. Places along the body are counted in segments from the middle
 * of the head's cell towards the tail, so a head that is still on its way there is at a place above 0.
 */
export interface Pose {
  snake: Snake;
  /** Not the one that the player's turns are meant for, which must show in more than its colour. */
  isTwin: boolean;
  head: number;
  tail: number;
  /** Where the head is, in cells. Just outside the board while it comes in through a wrapping edge. */
  at: Point;
  /** Radians clockwise from the screen's right. */
  angle: number;
  /** Where the eyes look, as a unit vector in the head's own frame: x ahead, y to its right. */
  look: Point;
  /** From 0, shut, to 1. */
  mouth: number;
  /** From 0, in, to 1. */
  tongue: number;
  mood: 'keen' | 'dazed' | 'glad';
  /** The places of meals on their way down. */
  bulges: number[];
}

interface PoseOptions {
  /** From the state before the last step (0) to the state after it (1). */
  progress: number;
  /** The turn that the snake will take next. */
  nextTurn?: Direction | undefined;
  /** How far a crashed head is pushed into what it hit; below 0 as it springs back. */
  recoil?: number;
  bulges?: number[];
}

/** The head leans this far into a turn that is still to come. */
const LEAN = 0.22;
const MOUTH_REACH = 2.6;
const STEPS_BETWEEN_FLICKS = 23;

/** The way from a point to the food that is nearest to it. */
export function nearestFood(game: Game, view: View, from: Point): Point | undefined {
  let nearest: Point | undefined;
  for (const { cell } of game.food) {
    const offset = { x: middleX(view, cell) - from.x, y: middleY(view, cell) - from.y };
    if (!nearest || Math.hypot(offset.x, offset.y) < Math.hypot(nearest.x, nearest.y)) nearest = offset;
  }
  return nearest;
}

/** Between the head and what it hit. The mark stays, to show why the game ended. */
export function impactOf(view: View, { body, heading }: Snake): Point {
  const way = toScreen(view, heading);
  const head = cellOf(body, 0);
  return { x: middleX(view, head) + DX[way] * 0.56, y: middleY(view, head) + DY[way] * 0.56 };
}

export function poseOf(game: Game, snake: Snake, view: View, options: PoseOptions): Pose {
  const { body, stride, heading } = snake;
  const { progress, nextTurn, recoil = 0, bulges = [] } = options;
  const toCome = stride.moved ? 1 - progress : 0;
  const head = toCome - recoil;
  const way = toScreen(view, head > 0 ? enteredBy(body, 0) : heading);
  const cell = cellOf(body, 0);
  const at = { x: middleX(view, cell) - DX[way] * head, y: middleY(view, cell) - DY[way] * head };

  const side = nextTurn ? quartersBetween(heading, nextTurn) : 0;
  const turned = quartersBetween(stride.from, heading);
  const stillToTurn = (1 - LEAN / QUARTER_TURN) * (1 - easeOut(progress * 1.3));
  const angle = (QUARTERS[toScreen(view, heading)] - 1 - turned * stillToTurn) * QUARTER_TURN + side * LEAN;

  const food = nearestFood(game, view, at);
  const distance = food ? Math.hypot(food.x, food.y) : Number.POSITIVE_INFINITY;
  const bearing = side ? side * QUARTER_TURN : food ? Math.atan2(food.y, food.x) - angle : 0;
  const isSwallowing = bulges.some((bulge) => bulge <= 0);
  const hunger = side ? 0 : clamp((MOUTH_REACH - distance) / 1.2) * clamp(Math.cos(bearing) * 2);
  const mouth = snake.crash ? 0 : Math.max(hunger, isSwallowing ? clamp(toCome * 2.2) : 0);
  const flick = ((game.tick + progress - 1) % STEPS_BETWEEN_FLICKS) / 2.5;
  const mood = snake.crash ? 'dazed' : game.status !== 'playing' && progress === 1 ? 'glad' : 'keen';

  return {
    snake,
    isTwin: snake !== game.snakes[0] && !game.rules.contest,
    head,
    tail: body.length - 1 + stride.cellsLeft * (1 - progress),
    at,
    angle,
    // Eyes keep mostly ahead while they only follow food, so that a look aside always means a turn.
    look: side ? { x: 0, y: side } : { x: 0.55 + 0.3 * Math.cos(bearing), y: 0.4 * Math.sin(bearing) },
    mouth,
    tongue:
      mood === 'keen' && mouth === 0 && flick < 1 ? Math.cos(flick * QUARTER_TURN * 2 - QUARTER_TURN) : 0,
    mood,
    bulges,
  };
}
