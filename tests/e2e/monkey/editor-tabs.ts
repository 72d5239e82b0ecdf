import { expect } from '@playwright/test';
import { draw as drawNumber, streamOf } from '../../../src/engine/random.ts';
import {
  choose,
  draw,
  inSettings,
  openOwnLevels,
  rename,
  storedLevels,
  topDialog,
} from '../support/own-levels.ts';
import type { Player } from '../support/player.ts';

/** A new level's width. The monkey draws in the top rows, which are clear of the start and the food. */
const WIDTH = 14;
const ROWS = 3;
const SIGNS = [...'##aA.'];
const LEAST_WIDTH = 11;

/**
 * Works on one level in two tabs at random, and keeps its own account of what the level must then be. It never
 * waits for a tab to hear of the other's change, only for the change to be stored.
 */
export class EditorMonkey {
  readonly trail: string[] = [];
  private readonly stream;
  private readonly cells = Array(WIDTH * ROWS).fill('.');
  private width = WIDTH;
  private title = '';

  constructor(
    private readonly tabs: Player[],
    seed: number,
  ) {
    this.stream = streamOf(seed, 0, 0);
  }

  /** Every action comes once in each pass, in a random order and a random tab. */
  async run(passes: number) {
    for (const [index, tab] of this.tabs.entries()) {
      await tab.open();
      await openOwnLevels(tab);
      await (index === 0 ? choose(tab, 'New level') : this.openLevel(tab));
    }
    for (let pass = 0; pass < passes; pass++) {
      const left = [...Object.keys(this.actions), 'paint', 'paint', 'resize'];
      while (left.length > 0) {
        const [name] = left.splice(this.below(left.length), 1);
        const index = this.below(this.tabs.length);
        this.trail.push(`${name} in tab ${index + 1}`);
        await this.actions[name](this.tabs[index]);
        await this.check(this.tabs[index]);
      }
    }
  }

  private below = (limit: number) => drawNumber(this.stream, limit);

  private async openLevel(tab: Player) {
    await tab.page.locator('.own-levels .card').click();
  }

  private rows = () =>
    Array.from({ length: ROWS }, (_, row) => this.cells.slice(row * WIDTH, row * WIDTH + this.width));

  private async check(tab: Player) {
    const expected = [{ title: this.title, width: this.width, top: this.rows().flat().join('') }];
    const stored = async () =>
      (await storedLevels(tab)).map(({ title, width, map }) => ({
        title,
        width,
        top: map.slice(0, ROWS * width),
      }));
    await expect.poll(stored, `After: ${this.trail.slice(-15).join(', ')}`).toEqual(expected);
  }

  private readonly actions = {
    paint: async (tab: Player) => {
      const [column, row, sign] = [this.below(this.width), this.below(ROWS), SIGNS[this.below(SIGNS.length)]];
      await draw(tab, column, row, sign);
      this.cells[row * WIDTH + column] = sign;
    },
    paintAndUndo: async (tab: Player) => {
      await draw(tab, this.below(this.width), this.below(ROWS), 'b');
      await tab.press('Control+z');
    },
    resize: async (tab: Player) => {
      const grows = this.width === LEAST_WIDTH || (this.width < WIDTH && this.below(2) === 0);
      await inSettings(tab, () => choose(tab, grows ? 'Width: more' : 'Width: less'));
      this.width += grows ? 1 : -1;
    },
    rename: async (tab: Player) => {
      this.title = `Level ${this.trail.length}`;
      await rename(tab, this.title);
    },
    reload: async (tab: Player) => {
      await tab.reload();
      await openOwnLevels(tab);
      await this.openLevel(tab);
    },
    deleteAndBringBack: async (tab: Player) => {
      await choose(tab, 'Close');
      if (!(await tab.button('New level').isVisible())) await openOwnLevels(tab);
      await choose(tab, /^Delete /);
      await choose(tab, /^Bring back /);
      await this.openLevel(tab);
    },
    play: async (tab: Player) => {
      await choose(tab, 'Test');
      const walls = this.rows().flatMap((signs, y) =>
        signs.flatMap((sign, x) => (/[#A]/.test(sign) ? [[x, y]] : [])),
      );
      expect((await tab.state()).walls).toEqual(walls);
      await tab.steer('right');
      await tab.step(7);
      await choose(tab, 'Edit');
      await expect(topDialog(tab)).toContainText('Won in 7 steps');
    },
  };
}
