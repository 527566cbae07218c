import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { alias, repository } from '../../tools/alias.js';

test('a settled update makes no garbage', async () => {
  const outDir = join(repository, '.cache/garbage');
  const ssr = join(repository, 'test/core/support/garbage.js');
  await build({ configFile: false, logLevel: 'warn', resolve: { alias }, build: { outDir, ssr } });
  const script = `
    import { garbage, measureGarbage } from '${pathToFileURL(join(outDir, 'garbage.js'))}';
    console.log(JSON.stringify([measureGarbage(), garbage(() => (globalThis.kept = { x: Math.random() }))]));`;
  // Compiled on the main thread, the code is ready at the same frame however busy the machine is.
  const flags = ['--no-concurrent-recompilation', '--input-type=module', '--eval', script];
  const [cases, wasteful] = JSON.parse(execFileSync(process.execPath, flags, { encoding: 'utf8' }));
  expect(wasteful).toBeGreaterThan(15);
  expect(Object.keys(cases)).toHaveLength(12);
  expect(Object.entries(cases).filter(([, bytes]) => bytes > 0)).toEqual([]);
});
