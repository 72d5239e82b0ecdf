import { draw, PURPOSE, streamOf } from '../../random';
import { drawFreeCell } from '../../stages/spawn';
import type { ItemKind } from '../../state';
import type { Feature } from '../feature';
import { addThing, meals, pickUp, removeThings } from '../things';
import { numbersOf } from './numbers';

/** For how many steps each item works. What is left of that is the gauge of the same name. */
export const ITEM_STEPS: Readonly<Record<ItemKind, number>> = {
  slow: 40,
  ghost: 50,
  shield: 150,
  magnet: 70,
  double: 60,
};
export const ITEM_KINDS = Object.keys(ITEM_STEPS) as ItemKind[];
/** How long an item lies on the board. */
export const ITEM_LIFE = 55;

/** Items come in turn from a place that the seed picks, so every game meets all five. */
export const items: Feature = {
  after: {
    feed(game, work) {
      const { gauges } = game;
      for (const kind of ITEM_KINDS) {
        gauges[kind] =
          pickUp(game, work, kind).length > 0 ? ITEM_STEPS[kind] : Math.max(0, (gauges[kind] ?? 0) - 1);
      }
      for (const thing of game.things) if (thing.kind in ITEM_STEPS) thing.timer -= 1;
      removeThings(game, ({ kind, timer }) => kind in ITEM_STEPS && timer === 0);
    },
    spawn(game, work) {
      const number = game.meals / numbersOf(game).foodsPerItem;
      if (meals(work).length === 0 || !Number.isInteger(number)) return;
      const first = draw(streamOf(game.seed, PURPOSE.item, 0), ITEM_KINDS.length);
      const cell = drawFreeCell(game, streamOf(game.seed, PURPOSE.item, number));
      const kind = ITEM_KINDS[(first + number) % ITEM_KINDS.length] as ItemKind;
      if (cell !== undefined) addThing(game, work, { kind, cell, timer: ITEM_LIFE });
    },
  },
};
