import { join } from 'node:path';
import { createServer } from 'vite';
import { exports } from '../../../package.json';
import { repository } from '../../../tools/alias.js';

const entries = Object.keys(exports).filter((subpath) => !subpath.endsWith('.json'));

/** Serves the examples as `npm start` does, once for all their tests. */
export default async function serveExamples({ provide }) {
  const server = await createServer({
    configFile: join(repository, 'examples/vite.config.js'),
    cacheDir: join(repository, '.cache/tests/examples'),
    logLevel: 'error',
    server: { port: 0, watch: null },
    // The library is bundled afresh for each run, which spares every page a hundred requests.
    optimizeDeps: { include: entries.map((subpath) => `couchcam${subpath.slice(1)}`), force: true },
  });
  await server.listen();
  provide('examplesAddress', server.resolvedUrls.local[0]);
  return () => server.close();
}
