import { cellOf, tailOf } from '../../body';
import { QUARTERS } from '../../direction';
import type { LevelRules } from '../../rules';
import { type Feature, type Game, playerOf, type Thing } from '../../state';
import { isDeadEnd } from '../places';
import { addThing, removeThings, thingAt, thingsOf } from '../things';
import { hazards } from './hazards';
import { cellsWith, DOORS, exitOf, FOOD, HAZARDS, KEYS, PORTALS, WALL } from './map-signs';
import { reachFrom } from './reach';

/** `sign` is the place of the cell's character among those of its kind. */
type ThingDetails = (sign: number, cell: number) => Partial<Thing>;

/** The board as the map has it. If the goal asks for more food, it appears where it can be eaten. */
const layout: Feature = {
  setUp(game) {
    const { map, number = 1 } = game.rules.level as LevelRules;
    game.level = number;
    for (const cell of cellsWith(map, WALL + DOORS)) game.walls[cell] = 1;
    game.food = cellsWith(map, FOOD).map((cell) => ({ cell, number: game.nextFood++ }));
    const place = (kind: string, signs: string, detailsOf: ThingDetails): void => {
      for (const cell of cellsWith(map, signs))
        addThing(game, { kind, cell, ...detailsOf(signs.indexOf(map.charAt(cell)), cell) });
    };
    place('portal', PORTALS, (timer, cell) => ({ link: exitOf(map, cell), timer }));
    place('key', KEYS, (link) => ({ link }));
    place('door', DOORS, (link) => ({ link }));
    place('hazard', HAZARDS, (sign) => ({ link: sign === 0 ? QUARTERS.down : QUARTERS.right }));
  },
  foodFilter(game) {
    const { map, goal } = game.rules.level as LevelRules;
    if (game.meals >= goal) return () => false;
    const head = cellOf(playerOf(game).body, 0);
    const reached = reachFrom(game.rules, map, head, (cell) => game.walls[cell] === 1);
    return (cell) => reached.has(cell) && !isDeadEnd(game, cell);
  },
};

/** A head that enters one end of a portal is at the other. */
const portals: Feature = {
  relaxes: 'connected',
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
  after: {
    collide(game, { moves }) {
      for (const { crash } of moves) if (crash && thingAt(game, 'door', crash.cell)) crash.cause = 'lock';
    },
  },
};

export const LEVEL: Feature[] = [layout, portals, doors, hazards];
