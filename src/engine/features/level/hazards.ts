import { directionAt, QUARTERS } from '../../direction';
import { neighbour, OFF_BOARD } from '../../grid';
import { type Game, isFree, type Thing } from '../../state';
import type { Feature } from '../feature';
import { addThing, thingAt, thingsOf } from '../things';
import { cellsWith, HAZARDS } from './signs';

/** A hazard's `link` is the number of its direction. It turns back at anything in its way, bodies too. */
function roll(game: Game, hazard: Thing): void {
  for (const way of [hazard.link, hazard.link + 2]) {
    const cell = neighbour(game.rules, hazard.cell, directionAt(way));
    if (cell === OFF_BOARD || !isFree(game, cell)) continue;
    Object.assign(hazard, { link: way & 3, from: hazard.cell, movedAt: game.tick, cell });
    return;
  }
}

/** Hazards move every second step, just before the snake does, and hurt only a head. */
export const hazards: Feature = {
  setUp(game) {
    const map = game.rules.level?.map ?? '';
    for (const cell of cellsWith(map, HAZARDS)) {
      addThing(
        game,
        { events: [] },
        { kind: 'hazard', cell, link: map[cell] === '-' ? QUARTERS.right : QUARTERS.down },
      );
    }
  },
  after: {
    collide(game, { moves }) {
      if (game.tick % 2 === 0) for (const hazard of thingsOf(game, 'hazard')) roll(game, hazard);
      for (const move of moves) {
        if (thingAt(game, 'hazard', move.target)) move.crash ??= { cause: 'hazard', cell: move.target };
      }
    },
  },
};
