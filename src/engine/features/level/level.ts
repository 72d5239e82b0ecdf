import { cellOf, tailOf } from '../../body';
import type { LevelRules } from '../../rules';
import { type Game, playerOf } from '../../state';
import type { Feature } from '../feature';
import { isDeadEnd } from '../places';
import { addThing, pickUp, removeThings, thingAt, thingsOf } from '../things';
import { hazards } from './hazards';
import { reachFrom } from './reach';
import { cellsWith, DOORS, exitOf, FOOD, KEYS, PORTALS, WALL } from './signs';

function levelOf({ rules }: Game): LevelRules {
  return rules.level as LevelRules;
}

/** Walls and food as the map has them. If the goal asks for more food, it appears where it can be eaten. */
const layout: Feature = {
  setUp(game) {
    const { map, number = 1 } = levelOf(game);
    game.level = number;
    for (const cell of cellsWith(map, WALL)) game.walls[cell] = 1;
    game.food = cellsWith(map, FOOD).map((cell) => ({ cell, number: game.nextFood++ }));
  },
  foodFilter(game) {
    const { map, goal } = levelOf(game);
    if (game.meals >= goal) return () => false;
    const reached = reachFrom(
      game.rules,
      map,
      cellOf(playerOf(game).body, 0),
      (cell) => game.walls[cell] === 1,
    );
    return (cell) => reached.has(cell) && !isDeadEnd(game, cell);
  },
};

/** A head that enters one end of a portal is at the other. */
const portals: Feature = {
  relaxes: 'connected',
  setUp(game) {
    const { map } = levelOf(game);
    for (const cell of cellsWith(map, PORTALS)) {
      addThing(
        game,
        { events: [] },
        { kind: 'portal', cell, link: exitOf(map, cell), timer: PORTALS.indexOf(map.charAt(cell)) },
      );
    }
  },
  after: {
    aim(game, { moves }) {
      for (const move of moves) {
        const exit = thingAt(game, 'portal', move.target)?.link ?? -1;
        const isClear = !game.occupants[move.target] || move.target === tailOf(move.snake.body);
        if (exit >= 0 && isClear) move.target = exit;
      }
    },
  },
};

const doors: Feature = {
  setUp(game) {
    const { map } = levelOf(game);
    for (const [kind, signs] of [
      ['key', KEYS],
      ['door', DOORS],
    ] as const) {
      for (const cell of cellsWith(map, signs))
        addThing(game, { events: [] }, { kind, cell, link: signs.indexOf(map.charAt(cell)) });
    }
    for (const { cell } of thingsOf(game, 'door')) game.walls[cell] = 1;
  },
  after: {
    collide(game, { moves }) {
      for (const { crash } of moves) if (crash && thingAt(game, 'door', crash.cell)) crash.cause = 'lock';
    },
    feed(game, work) {
      for (const [key] of pickUp(game, work, 'key')) {
        for (const { cell, link } of thingsOf(game, 'door')) if (link === key.link) game.walls[cell] = 0;
        removeThings(game, ({ kind, link }) => kind === 'door' && link === key.link);
      }
    },
  },
};

export const LEVEL: Feature[] = [layout, portals, doors, hazards];
