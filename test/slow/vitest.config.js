import { defineConfig } from 'vitest/config';
import { repository } from '../../tools/alias.js';

export default defineConfig({
  root: repository,
  cacheDir: '.cache/tests/slow',
  test: {
    include: ['test/slow/*.test.ts', 'test/docs/snippets.test.ts'],
    globalSetup: ['test/slow/support/pack.ts', 'test/support/launch-browser.ts'],
    maxWorkers: 2,
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});
