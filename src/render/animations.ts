import type { Direction } from '../engine/direction';
import type { Cell } from '../engine/grid';
import type { Food, Game, GameEvent, Snake } from '../engine/state';
import { clamp } from './brush';

export interface Meal {
  snake: number;
  food: Food;
  cell: Cell;
  points: number;
  heading: Direction;
  step: number;
  /** When the head gets there in the drawing, which is a little after the step. */
  at: number;
}

/** What has just happened and when, so that the drawing can play it out. It never changes the game. */
export interface Animations {
  meals: Meal[];
  foodAppeared: WeakMap<Food, number>;
  /** A blast, or a ring where something was picked up or turned solid. */
  flashes: { cell: Cell; at: number; isBlast: boolean }[];
  stoppedAt: number;
  cheeredAt: number;
  /** Nothing moves after this, unless the game does. */
  busyUntil: number;
}

export const LONG_AGO = -1e9;
export const DURATION_MS = { pop: 320, burst: 380, score: 750, recoil: 380, cheer: 1900 } as const;
/** A bulge travels this many segments in a step, a little faster than the body carries it. */
const BULGE_SPEED = 1.25;
const BULGE_STEPS = 10;
const MOST_FLASHES = 8;
/** Long enough for a meal's effects at the highest speed. */
const MEAL_STEPS = 20;

export function createAnimations(): Animations {
  return {
    meals: [],
    foodAppeared: new WeakMap(),
    flashes: [],
    stoppedAt: LONG_AGO,
    cheeredAt: LONG_AGO,
    busyUntil: LONG_AGO,
  };
}

function keepBusy(animations: Animations, until: number): void {
  animations.busyUntil = Math.max(animations.busyUntil, until);
}

export function cheer(animations: Animations, now: number): void {
  animations.cheeredAt = now;
  keepBusy(animations, now + DURATION_MS.cheer);
}

export function animate(animations: Animations, game: Game, events: GameEvent[], now: number): void {
  const arrival = now + game.stepMs / 2;
  for (const event of events) {
    if (event.type === 'ate') {
      const { snake, points, food } = event;
      animations.meals = animations.meals.filter(({ step }) => game.steps - step < MEAL_STEPS);
      const { heading } = game.snakes[snake] as Snake;
      animations.meals.push({ snake, points, heading, food, cell: food.cell, step: game.steps, at: arrival });
      keepBusy(animations, arrival + DURATION_MS.score);
    }
    if (event.type === 'foodAppeared') animations.foodAppeared.set(event.food, now);
    const cell = event.type === 'pickedUp' ? event.thing.cell : 'cell' in event ? event.cell : undefined;
    if (cell !== undefined) animations.flashes.push({ cell, at: now, isBlast: event.type === 'blasted' });
    if (animations.flashes.length > MOST_FLASHES) animations.flashes.shift();
    if (event.type === 'won' || event.type === 'levelCleared') cheer(animations, now);
  }
  if (game.status === 'playing') return;
  animations.stoppedAt = now;
  keepBusy(animations, now + Math.max(game.stepMs, DURATION_MS.recoil));
}

export function bulgesOf({ meals }: Animations, game: Game, snake: number, progress: number): number[] {
  return meals
    .filter((meal) => meal.snake === snake && game.steps - meal.step < BULGE_STEPS)
    .map((meal) => (game.steps - meal.step + progress - 1) * BULGE_SPEED);
}

/** The head runs into what it hit, springs back past its place, and settles a little short of it. */
export function recoilOf({ stoppedAt }: Animations, now: number): number {
  const share = Math.min(1, (now - stoppedAt) / DURATION_MS.recoil);
  return 0.3 * Math.sin(share * Math.PI * 2) * (1 - share) ** 1.5 - 0.2 * share;
}

/** Overshoots a little before it settles. */
export function popScale(elapsedMs: number): number {
  const left = clamp(elapsedMs / DURATION_MS.pop) - 1;
  return Math.max(0, 1 + 2.9 * left ** 3 + 1.9 * left ** 2);
}

/** A snake that is out of a contest fades over this many steps, since it is no longer solid. */
export const FADING_STEPS = 3;

export function hasFaded({ tick }: Game, { outAt = tick }: Snake): boolean {
  return tick - outAt >= FADING_STEPS;
}
