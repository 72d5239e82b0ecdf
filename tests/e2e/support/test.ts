import { test as base, expect } from '@playwright/test';
import { Player } from './player.ts';
import { startSnake } from './server.ts';

export { expect };

export const test = base.extend<{ player: Player }, { address: string }>({
  address: [
    async ({ browserName: _ }, use) => {
      const server = await startSnake();
      await use(server.url);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  player: async ({ page, address }, use) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(new Player(page, address));
    expect(errors).toEqual([]);
  },
});
