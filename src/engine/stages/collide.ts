import { cellOf, isHollow, tailOf } from '../body';
import { OFF_BOARD } from '../grid';
import type { CrashCause, Game, Move, StepContext } from '../state';

function swapsHeads(a: Move, b: Move): boolean {
  // A portal can lead a head to its own cell, which is no swap.
  return a !== b && a.target === cellOf(b.snake.body, 0) && b.target === cellOf(a.snake.body, 0);
}

function losesHeadOn(move: Move, other: Move): boolean {
  if (other === move || move.snake.body.length > other.snake.body.length) return false;
  return move.target === other.target || swapsHeads(move, other);
}

function causeOfCrash(game: Game, move: Move, moves: Move[]): CrashCause | null {
  const { target } = move;
  if (target === OFF_BOARD) return 'edge';
  if (game.walls[target]) return 'wall';
  const owner = moves.find((other) => other.index + 1 === game.occupants[target]);
  if (!owner && game.occupants[target]) return 'snake';
  if (owner) {
    const { body } = owner.snake;
    const tailLeaves = target === tailOf(body) && !owner.grows && !isHollow(body, body.length - 1);
    if (!tailLeaves && !swapsHeads(move, owner)) return owner === move ? 'self' : 'snake';
  }
  return moves.some((other) => losesHeadOn(move, other)) ? 'headOn' : null;
}

/** Judges every move against the board as it stood, so no snake gains from its place in the list. */
export function collide(game: Game, { moves }: StepContext): void {
  for (const move of moves) {
    const cause = causeOfCrash(game, move, moves);
    if (cause) move.crash = { cause, cell: move.target };
  }
}
