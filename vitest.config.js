import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { alias } from './tools/alias.js';
import { launchOptions } from './tools/chromium.js';
import { installSet, newestVersions, resolveFromSet } from './tools/engines.js';

const { ENGINES } = process.env;
const set = ENGINES ? installSet(ENGINES) : undefined;
const versions = { ...newestVersions, ...set?.versions };

export default defineConfig({
  cacheDir: `.cache/tests/${ENGINES || 'newest'}`,
  plugins: set ? [resolveFromSet(set)] : [],
  resolve: { alias },
  test: {
    provide: { versions },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['test/**/*.test.{js,ts}'], exclude: ['test/browser/**'] },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.{js,ts}'],
          exclude: versions.postprocessing ? [] : ['**/postprocessing.test.ts'],
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            viewport: { width: 960, height: 540 },
            provider: playwright({ launchOptions: launchOptions() }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
