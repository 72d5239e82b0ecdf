import { draw } from '../../random';
import type { ArcadeRules } from '../../rules';
import { drawFreeCell } from '../../stages/spawn';
import type { Feature, Game, ItemKind, Thing } from '../../state';
import { streamFor } from '../streams';
import { addThing, meals, removeThings } from '../things';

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

/** One more than its steps, because every gauge is counted down later in this same step. */
function startItem({ gauges }: Game, { kind }: Thing): void {
  gauges[kind] = ITEM_STEPS[kind as ItemKind] + 1;
}

/** Items come in turn from a place that the seed picks, so every game meets all five. */
export const items: Feature = {
  things: Object.fromEntries(ITEM_KINDS.map((kind) => [kind, { onPickUp: startItem }])),
  after: {
    feed(game) {
      for (const kind of ITEM_KINDS) game.gauges[kind] = Math.max(0, (game.gauges[kind] ?? 0) - 1);
      for (const thing of game.things) if (thing.kind in ITEM_STEPS) thing.timer -= 1;
      removeThings(game, ({ kind, timer }) => kind in ITEM_STEPS && timer === 0);
    },
    spawn(game, context) {
      const number = game.meals / (game.rules.arcade as ArcadeRules).foodsPerItem;
      if (meals(context).length === 0 || !Number.isInteger(number)) return;
      const first = draw(streamFor(game, 'item', 0), ITEM_KINDS.length);
      const cell = drawFreeCell(game, streamFor(game, 'item', number));
      const kind = ITEM_KINDS[(first + number) % ITEM_KINDS.length] as ItemKind;
      if (cell !== undefined) addThing(game, { kind, cell, timer: ITEM_LIFE }, context);
    },
  },
};
