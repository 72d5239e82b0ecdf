import { cellsOf } from '../engine/body';
import type { Direction } from '../engine/direction';
import { type Cell, xOf, yOf } from '../engine/grid';
import type { PublicScore } from '../features/scores/records';
import type { Screen } from '../play/screens';
import type { Sessions } from '../play/sessions';
import type { BoardView } from '../ui/board-view';

type Place = [x: number, y: number];

interface PublicState {
  screen: Screen;
  mode: string;
  level: number;
  tick: number;
  tickMs: number;
  width: number;
  height: number;
  turned: boolean;
  snakes: { body: Place[]; heading: Direction; score: number; alive: boolean }[];
  food: Place[];
  walls: Place[];
}

declare global {
  interface Window {
    /** Described in docs/interface.md. It may grow; it never changes. */
    snake: { state(): PublicState; scores(): Promise<PublicScore[]> };
  }
}

function stateOf(sessions: Sessions, board: BoardView): PublicState {
  const session = sessions.active();
  const { mode, game } = session.round();
  const { rules } = game;
  const placeOf = (cell: Cell): Place => [xOf(rules, cell), yOf(rules, cell)];
  const walls: Place[] = [];
  for (let cell = game.walls.indexOf(1); cell >= 0; cell = game.walls.indexOf(1, cell + 1))
    walls.push(placeOf(cell));
  return {
    screen: session.screen(),
    mode,
    level: game.level,
    tick: game.tick,
    tickMs: game.stepMs,
    width: rules.width,
    height: rules.height,
    turned: board.view().turned,
    snakes: game.snakes.map(({ body, heading, score, crash }) => ({
      body: cellsOf(body).map(placeOf),
      heading,
      score,
      alive: !crash,
    })),
    food: game.food.map(({ cell }) => placeOf(cell)),
    walls,
  };
}

export function publishApi(
  sessions: Sessions,
  board: BoardView,
  features: Promise<Pick<Window['snake'], 'scores'> | undefined>,
): void {
  window.snake = Object.freeze({
    state: () => stateOf(sessions, board),
    scores: async () => (await features)?.scores() ?? Promise.reject(new Error('Storage did not load')),
  });
}
