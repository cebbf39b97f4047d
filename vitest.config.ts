import { defineConfig } from 'vitest/config';

const SLOW = 'test/**/*.slow.test.ts';

// Slow tests build Scotch again or install other tools. `npm run test:slow` runs them, and only them.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'slow' ? SLOW : 'test/**/*.test.ts'],
    exclude: mode === 'slow' ? [] : [SLOW],
    globalSetup: ['test/helpers/global-setup.ts'],
    // Tests start real workers, and some wait for a real hang on a busy machine.
    // The slow ones also wait for downloads and deadlocks, which leaves room for a third.
    maxWorkers: mode === 'slow' ? 3 : 2,
    testTimeout: 180_000,
    hookTimeout: 600_000,
  },
}));
