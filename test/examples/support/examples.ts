import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { createServer } from 'vite';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { repository } from '../../../tools/alias.js';
import { launchOptions } from '../../../tools/chromium.js';
import { watchForProblems } from '../../support/problems.js';

/**
 * Serves the examples as `npm start` does, for the tests of one file. The function that it returns opens a path
 * in a new page, and gives the page and a live list of its errors and warnings.
 */
export function serveExamples() {
  // Test files run side by side, and servers that share a cache make each other's pages reload.
  const cacheDir = join(repository, '.cache', randomUUID());
  let server, browser;
  beforeAll(async () => {
    const configFile = join(repository, 'examples/vite.config.js');
    server = await createServer({
      configFile,
      cacheDir,
      logLevel: 'error',
      server: { port: 0, watch: null },
    });
    await server.listen();
    browser = await chromium.launch(launchOptions());
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
    rmSync(cacheDir, { recursive: true, force: true });
  });

  return async function open(path, pageOptions = {}) {
    const page = await browser.newPage({ viewport: { width: 800, height: 450 }, ...pageOptions });
    onTestFinished(() => page.close());
    const problems = watchForProblems(page);
    await page.goto(server.resolvedUrls.local[0] + path);
    return { page, problems };
  };
}
