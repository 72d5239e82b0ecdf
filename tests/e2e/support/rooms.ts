import { Client } from '@colyseus/sdk';
import { expect, type Page } from '@playwright/test';
import { PROTOCOL_VERSION } from '../../../src/online/protocol.ts';
import { Player } from './player.ts';

/** A player in rooms, who lives in real time. */
export class Visitor extends Player {
  readonly errors: Error[] = [];
  readonly sheet = this.page.getByRole('dialog', { name: 'Online', exact: true });
  readonly problem = this.sheet.getByRole('alert');
  readonly panel = this.page.locator('.panel');
  readonly members = this.panel.getByRole('listitem');
  readonly reception = this.page.locator('#connection').getByRole('img');

  constructor(page: Page, address: string) {
    super(page, address);
    page.on('pageerror', (error) => this.errors.push(error));
  }

  async arrive(query = '?mode=online', name?: string) {
    await this.open(query, { realTime: true });
    if (name) await this.page.getByLabel('Your name').fill(name);
  }

  /** Gives the room's code. */
  async create() {
    await this.button('Create a room').click();
    return this.page.locator('.room-code').innerText();
  }

  async join(text: string) {
    await this.page.getByLabel('Join a friend’s room').fill(text);
    await this.button('Join').click();
  }

  async chooseServer(address: string) {
    await this.page.getByLabel('Room server').fill(address);
    await this.button('Connect').click();
  }

  expectReception = (words: RegExp) => expect(this.reception).toHaveAccessibleName(words);

  /**
   * Notes how each round ends in `endings`, and while `isCircling` keeps the snake near where it started. It runs
   * in the page, since keys sent from outside come too late on a loaded machine.
   */
  startPilot() {
    return this.page.evaluate(() => {
      const WAYS = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };
      Object.assign(window, { endings: [], isCircling: true });
      let [last, home] = [window.snake.state(), undefined];
      (function fly() {
        requestAnimationFrame(fly);
        const [before, now] = [last, window.snake.state()];
        last = now;
        const hasEnded = now.screen === 'over' || now.screen === 'won';
        if (hasEnded && before.screen !== now.screen) window.endings.push(now);
        if (now.screen !== 'running' || now.tick === before.tick) return;
        // A loaded machine can stall a page until a stand-in takes over, which only a turn ends.
        if (!window.isCircling && document.querySelector('#room-banner')?.textContent.includes('take over'))
          for (const key of ['ArrowUp', 'ArrowLeft']) dispatchEvent(new KeyboardEvent('keydown', { key }));
        if (!window.isCircling) return;
        const [x, y] = now.snakes[0].body[0];
        home ??= [x < now.width / 2 ? 6 : now.width - 7, y];
        const taken = new Set([...now.snakes.flatMap(({ body }) => body), ...now.walls].map(String));
        const [best] = Object.entries(WAYS)
          .map(([way, [dx, dy]]) => ({ way, cell: [x + dx, y + dy] }))
          .filter(({ cell }) => !taken.has(String(cell)))
          .sort((a, b) => distance(a.cell) - distance(b.cell));
        if (best) dispatchEvent(new KeyboardEvent('keydown', { key: `Arrow${best.way}` }));
      })();
      function distance([x, y]) {
        return Math.hypot(x - home[0], y - home[1]);
      }
    });
  }
}

/** Fills seats with clients that have no browser, and are ready. Gives the function that takes them out again. */
export async function seatExtras(server: string, code: string, names: string[]) {
  const rooms = [];
  for (const name of names) {
    const room = await new Client(server).joinById(code, { protocol: PROTOCOL_VERSION, name });
    room.reconnection.enabled = false;
    room.onMessage('*', () => {});
    room.send('ready', true);
    rooms.push(room);
  }
  return () => Promise.all(rooms.map((room) => room.leave()));
}
