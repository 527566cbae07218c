import { join } from 'node:path';
import { rolldown } from 'rolldown';
import { globalFor } from '../../../tools/globals.js';
import { writePage } from './project.js';

export const standalone = (adapter, form) =>
  `./node_modules/couchcam/dist/standalone/couchcam-${adapter}.${form}.js`;

/** Turns a game into the one script that its author might have written, with no library in it. */
async function writeScript(project, game, output) {
  const bundle = await rolldown({ cwd: project, input: join(project, game), external: /^[\w@](?!:)/ });
  await bundle.write(output);
}

/** Writes classic.html, which loads the engine, our file and the game by plain script tags. */
export async function writeClassicPage(project, adapter, game, engineScripts) {
  const globals = (id) => (id.startsWith('couchcam') ? 'couchcam' : globalFor(id));
  await writeScript(project, game, { file: join(project, 'game.global.js'), format: 'iife', globals });
  const paths = [
    ...engineScripts.map((path) => `./node_modules/${path}`),
    standalone(adapter, 'global'),
    './game.global.js',
  ];
  writePage(project, 'classic.html', paths.map((path) => `<script src="${path}"></script>`).join(''));
}

/** Writes module.html, which finds the engine and our file through an import map. */
export async function writeModulePage(project, adapter, game, engineModules) {
  await writeScript(project, game, { file: join(project, 'game.module.js') });
  const imports = {
    ...Object.fromEntries(
      Object.entries(engineModules).map(([name, path]) => [name, `./node_modules/${path}`]),
    ),
    couchcam: standalone(adapter, 'module'),
    [`couchcam/${adapter}`]: standalone(adapter, 'module'),
  };
  const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
  writePage(project, 'module.html', `${map}<script type="module" src="./game.module.js"></script>`);
}
