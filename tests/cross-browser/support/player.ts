import { expect } from 'vitest';
import { ARROWS, wayToFood } from '../../e2e/support/player.ts';
import type { Browser } from './browser.ts';

/** Plays the built game through real keys and clicks, and reads it through the public interface. */
export class Player {
  constructor(readonly browser: Browser) {}

  async open(url: string) {
    await this.browser.goto(url);
    await this.loaded();
  }

  async reload() {
    await this.browser.reload();
    await this.loaded();
  }

  async loaded() {
    await expect.poll(() => this.browser.evaluate('Boolean(window.snake)')).toBe(true);
    await this.scores();
  }

  state = () => this.browser.evaluate('snake.state()');
  scores = () => this.browser.evaluate('snake.scores()');
  faults = () => this.browser.evaluate('sessionStorage.faults ?? ""');
  expectScreen = (screen: string) => expect.poll(async () => (await this.state()).screen).toBe(screen);

  /** A panel takes no click while it rises. */
  async settled() {
    const isStill = `[...document.querySelectorAll('dialog')].every((dialog) => !dialog.getAnimations().length)`;
    await expect.poll(() => this.browser.evaluate(isStill)).toBe(true);
    await this.browser.evaluate(`new Promise((painted) => {
      const frame = window.realFrame ?? requestAnimationFrame;
      frame(() => frame(painted));
    })`);
  }

  async click(xpath: string) {
    const isThere = `document.evaluate(${JSON.stringify(xpath)}, document, null, XPathResult.BOOLEAN_TYPE).booleanValue`;
    await expect.poll(() => this.browser.evaluate(isThere), { message: xpath }).toBe(true);
    await this.settled();
    await this.browser.click(xpath);
  }

  async eat(foods: number) {
    let state = await this.state();
    for (let eaten = 0; eaten < foods; ) {
      const { score, heading } = state.snakes[0];
      const way = wayToFood(state);
      if (way !== heading || state.screen === 'ready') await this.browser.press(ARROWS[way]);
      state = await this.browser.evaluate('hand.step(), snake.state()');
      expect(state).toMatchObject({ screen: 'running', snakes: [{ heading: way }] });
      if (state.snakes[0].score > score) eaten += 1;
    }
  }

  /** Goes straight on into a wall. Gives the final score, since there may be food on the way. */
  async crash() {
    await this.browser.evaluate('Array.from({ length: 200 }, () => hand.step()).length');
    const { screen, snakes } = await this.state();
    expect(screen).toBe('over');
    return snakes[0].score;
  }

  /** The entries of every high-score table in the real IndexedDB. */
  storedScores() {
    return this.browser.evaluate(`new Promise((resolve) => {
      indexedDB.open('snake').onsuccess = ({ target: { result: database } }) => {
        const tables = database.transaction('records').objectStore('records').getAll(IDBKeyRange.bound('scores:', 'scores;'));
        tables.onsuccess = () => resolve(tables.result.flatMap(({ scores }) => scores));
        database.close();
      };
    })`);
  }

  /** A canvas that was never drawn on has one. */
  coloursOnBoard() {
    return this.browser.evaluate(`(() => {
      const board = document.querySelector('canvas');
      return new Set(new Uint32Array(board.getContext('2d').getImageData(0, 0, board.width, board.height).data.buffer)).size;
    })()`);
  }
}
