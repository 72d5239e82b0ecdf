import { cellOf, tailOf } from '../../body';
import type { LevelRules } from '../../rules';
import { type Feature, type Game, playerOf, type Thing } from '../../state';
import { isDeadEnd } from '../places';
import { addThing, removeThings, thingAt, thingsOf } from '../things';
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
    const head = cellOf(playerOf(game).body, 0);
    const reached = reachFrom(game.rules, map, head, (cell) => game.walls[cell] === 1);
    return (cell) => reached.has(cell) && !isDeadEnd(game, cell);
  },
};

/** A head that enters one end of a portal is at the other. */
const portals: Feature = {
  relaxes: 'connected',
  setUp(game) {
    const { map } = levelOf(game);
    for (const cell of cellsWith(map, PORTALS)) {
      addThing(game, {
        kind: 'portal',
        cell,
        link: exitOf(map, cell),
        timer: PORTALS.indexOf(map.charAt(cell)),
      });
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

function openDoors(game: Game, key: Thing): void {
  for (const { cell, link } of thingsOf(game, 'door')) if (link === key.link) game.walls[cell] = 0;
  removeThings(game, ({ kind, link }) => kind === 'door' && link === key.link);
}

const doors: Feature = {
  things: { key: { goal: 'key', onPickUp: openDoors } },
  setUp(game) {
    const { map } = levelOf(game);
    for (const [kind, signs] of Object.entries({ key: KEYS, door: DOORS })) {
      for (const cell of cellsWith(map, signs))
        addThing(game, { kind, cell, link: signs.indexOf(map.charAt(cell)) });
    }
    for (const { cell } of thingsOf(game, 'door')) game.walls[cell] = 1;
  },
  after: {
    collide(game, { moves }) {
      for (const { crash } of moves) if (crash && thingAt(game, 'door', crash.cell)) crash.cause = 'lock';
    },
  },
};

export const LEVEL: Feature[] = [layout, portals, doors, hazards];
