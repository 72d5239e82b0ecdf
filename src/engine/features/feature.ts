import type { Cell } from '../grid';
import type { Stage, StageName } from '../stages/stage';
import type { Game } from '../state';

/** A twist, an item or a part of a level: stages that run after the usual ones. It keeps no state itself. */
export interface Feature {
  /** What no longer holds of bodies. The property tests read this. */
  relaxes?: 'connected' | 'overlap';
  /** After the snakes have been placed, and before the first food. */
  setUp?(game: Game): void;
  /** Where the next food may go. A cell that is refused counts as taken. */
  foodFilter?(game: Game): (cell: Cell) => boolean;
  /** `spawn` also runs for the first food. */
  after?: Partial<Record<StageName, Stage>>;
}
