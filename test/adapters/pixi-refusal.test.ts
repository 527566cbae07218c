import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test, vi } from 'vitest';
import { repository } from '../../tools/alias.js';

const require = createRequire(import.meta.url);

/** The adapter and the core, as one module that imports PixiJS. */
async function bundle() {
  const lib = { entry: join(repository, 'src/adapters/pixi/index.ts'), formats: ['es'] };
  const options = { lib, write: false, minify: false, rolldownOptions: { external: ['pixi.js'] } };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: options });
  return output[0].code;
}

test.for([
  ['pixi.js-7', '7.4.2'],
  ['pixi.js-8.5', '8.5.2'],
])('on %s the adapter loads, and refuses it by name', async ([name, version]) => {
  // These versions read a browser's globals as they load.
  vi.stubGlobal('self', globalThis).stubGlobal('navigator', { userAgent: '' });
  const PIXI = require(name);
  vi.stubGlobal('PIXI', PIXI);
  // A real module, so that an import that this version lacks fails as it would in a game.
  const toUrl = (code) => `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
  const engine = toUrl(`export const { ${Object.keys(PIXI)} } = globalThis.PIXI;`);
  const adapter = toUrl((await bundle()).replaceAll(/from ["']pixi\.js["']/g, `from '${engine}'`));
  const { PixiSplitScreen } = await import(adapter);
  const stage = new PIXI.Container();
  expect(() => new PixiSplitScreen({ stage }, stage)).toThrow(
    `couchcam/pixi needs PixiJS 8.6 or a later 8.x, but this is version ${version}`,
  );
});
