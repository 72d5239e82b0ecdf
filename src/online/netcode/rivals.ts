import { boardFor } from '../../bots/board';
import { livingSnake, safeMoves } from '../../bots/moves';
import { normal } from '../../bots/normal';
import type { Direction } from '../../engine/direction';
import { clone } from '../../engine/setup';
import type { Game, Snake } from '../../engine/state';
import { step } from '../../engine/step';
import { dueTurn, type Turn } from './prediction';

/** A bot turns as the server's does. A person is taken to go straight on for as long as that is safe. */
function likelyTurn(game: Game, place: number): Direction | undefined {
  const snake = livingSnake(game, place);
  if (!snake) return undefined;
  const isPerson = !game.rules.starts[place]?.isBot;
  if (isPerson && safeMoves(boardFor(game, place), snake)[0]?.direction === snake.heading) return undefined;
  return normal(game, place);
}

/**
 * Where the snakes are likely to be at `tick`, in the game's order. One that would crash stays before what it would
 * hit. The player's is run too, since the others steer around it.
 */
export function predictRivals(confirmed: Game, unconfirmed: readonly Turn[], tick: number): Snake[] {
  const game = clone(confirmed);
  const waiting = [...unconfirmed];
  while (game.tick < tick) {
    const own = dueTurn(waiting, game) && waiting.shift();
    step(
      game,
      game.snakes.map((_, place) => (place === 0 ? own?.direction : likelyTurn(game, place))),
    );
    // A predicted crash must not end the round, and stop the others.
    game.status = 'playing';
  }
  return game.snakes;
}
