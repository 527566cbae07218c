import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, preview } from 'vite';
import { alias, repository } from '../../../tools/alias.js';

const root = import.meta.dirname;

/** The code blocks under a second-level heading of the manual. */
function codeIn(page, heading) {
  const sections = readFileSync(join(repository, 'docs', page), 'utf8').split(/^## /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`${page} has no section "${heading}"`);
  return [...section.matchAll(/^```\w+\n([^]*?)^```/gm)].map((match) => match[1]);
}

/** Lets the games import the manual's code, as files that lie beside them. */
function manualCode() {
  const recipe = (heading) => codeIn('other-engines.md', heading);
  const files = {
    'context.manual.ts': codeIn('adapter.md', 'A 2D adapter').join('\n'),
    'webgl.manual.ts': codeIn('adapter.md', 'A 3D adapter').join('\n'),
    'p5.manual.ts': recipe('p5').join('\n'),
    'kaplay.manual.ts': recipe('KAPLAY').join('\n'),
    'excalibur.manual.ts': recipe('Excalibur').join('\n'),
    'SplitScreen.svelte': recipe('Threlte')[0],
    'Game.svelte': recipe('Threlte')[1],
    'pixi-react.manual.tsx': recipe('PixiJS React').join('\n'),
  };
  const code = new Map(Object.entries(files).map(([name, text]) => [join(root, 'games', name), text]));
  return {
    name: 'manual-code',
    enforce: 'pre',
    resolveId: (source) => [join(root, 'games', source)].find((id) => code.has(id)),
    load: (id) => code.get(id),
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
