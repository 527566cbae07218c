import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, preview } from 'vite';
import { alias, repository } from '../../../tools/alias.js';
import { blocksOf } from '../../docs/manual.js';

const root = import.meta.dirname;

/** Lets the games import the manual's code, as files that lie beside them. */
function manualCode() {
  const adapter = (...headings) => headings.flatMap((heading) => blocksOf('docs/adapter.md', 'ts', heading));
  const recipe = (heading, language = 'ts') => blocksOf('docs/other-engines.md', language, heading);
  const [component, game] = recipe('Threlte', 'svelte');
  const files = {
    'context.manual.ts': adapter('A 2D adapter'),
    'webgl.manual.ts': adapter('The matrices', 'Flat triangles', 'The mask and the loop'),
    'p5.manual.ts': recipe('p5'),
    'kaplay.manual.ts': recipe('KAPLAY'),
    'excalibur.manual.ts': recipe('Excalibur'),
    'SplitScreen.svelte': [component],
    'Game.svelte': [game],
    'pixi-react.manual.tsx': recipe('PixiJS React', 'tsx'),
  };
  const code = new Map(Object.entries(files).map(([name, blocks]) => [join(root, 'games', name), blocks]));
  return {
    name: 'manual-code',
    enforce: 'pre',
    resolveId: (source) => [join(root, 'games', source)].find((id) => code.has(id)),
    load: (id) => code.get(id)?.join('\n'),
  };
}

/** Bundles the games with the manual's code, and serves them. */
export async function serveRecipes() {
  const config = {
    root,
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    plugins: [manualCode(), svelte({ configFile: false })],
    preview: { port: 0, host: '127.0.0.1' },
    build: {
      outDir: join(repository, '.cache/tests/recipes'),
      emptyOutDir: true,
      minify: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: [join(root, 'index.html'), join(root, 'game.html')],
        // The helpers for pixels import this for a function that is not used here.
        external: ['vitest/browser'],
        treeshake: { moduleSideEffects: [{ external: true, sideEffects: false }] },
      },
    },
  };
  await build(config);
  return preview(config);
}
