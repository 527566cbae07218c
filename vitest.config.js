import { availableParallelism } from 'node:os';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { alias } from './tools/alias.js';
import { launchOptions } from './tools/chromium.js';
import { installSet, newestVersions, resolveFromSet } from './tools/engines.js';
import { firefox } from './tools/firefox.js';

const { ENGINES, TEST_BROWSER: browser = 'chromium' } = process.env;
const set = ENGINES ? installSet(ENGINES) : undefined;
const versions = { ...newestVersions, ...set?.versions };

const inBrowser = (name, folder, exclude = []) => ({
  extends: true,
  test: {
    name,
    include: [`${folder}/**/*.test.{js,ts}`],
    exclude,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      viewport: { width: 960, height: 540 },
      provider: browser === 'firefox' ? firefox : playwright({ launchOptions: launchOptions() }),
      commands: { clickAt: ({ page }, x, y) => page.mouse.click(x, y) },
      instances: [{ browser }],
    },
  },
});

export default defineConfig({
  cacheDir: `.cache/tests/${ENGINES || 'newest'}-${browser}`,
  // With a warm cache Vite does not look for new imports. It finds them in mid-run and reloads, which hangs the tests.
  optimizeDeps: { force: true },
  plugins: set ? [resolveFromSet(set)] : [],
  resolve: { alias },
  test: {
    provide: { versions },
    tags: [
      { name: 'smoke', description: 'Also runs on the engine sets between the oldest and the newest' },
      {
        name: 'slow',
        description: "Goes through a long list of an engine's features, so `npm test` leaves it to CI",
      },
      {
        name: 'repeat',
        description: 'Only repeats a case on a second renderer, so `npm test` leaves it to CI',
      },
    ],
    // Vitest leaves a core spare, which on a machine with two is half of them.
    maxWorkers: Math.min(availableParallelism(), 8),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['test/**/*.test.{js,ts}'],
          exclude: ['test/{browser,engines,slow}/**', 'test/examples/*.ts', 'test/docs/snippets.test.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'examples',
          // These tests read the state of the games, and a quarter of the pixels is quicker to draw.
          provide: { pixelRatio: 0.5 },
          include: ['test/examples/*.test.ts'],
          globalSetup: ['test/examples/support/serve.ts', 'test/support/launch-browser.ts'],
        },
      },
      inBrowser('browser', 'test/browser', [
        '**/conformance/**',
        ...(versions.postprocessing ? [] : ['**/postprocessing.test.ts']),
      ]),
      inBrowser('conformance', 'test/browser/conformance'),
    ],
  },
});
