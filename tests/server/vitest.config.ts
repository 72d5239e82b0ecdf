import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: ['tests/support/seed.ts'],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
    // The SDK warns of each refusal that a test asks for.
    silent: 'passed-only',
    // They mostly wait for a server's clock.
    maxWorkers: 3,
    projects: [
      { extends: true, test: { name: 'alone', include: ['tests/server/*.spec.ts'] } },
      { extends: true, test: { name: 'services', include: ['tests/server/services/*.spec.ts'] } },
    ],
  },
});
