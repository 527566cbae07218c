// Bundles each entry of package.json's exports with the core, for pages that have no bundler. Run it after compile.js.
import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { rolldown } from 'rolldown';
import { repository } from '../alias.js';
import { globalFor } from '../globals.js';

const { exports, version, license } = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
const core = join(repository, exports['.']);

/** A script that comes before its engine would otherwise fail with a bare ReferenceError. */
function requireGlobals({ imports, fileName }) {
  const check = (name) =>
    `if(typeof ${name}=="undefined")throw Error("${fileName} needs the global ${name}: load the engine before it");`;
  return [...new Set(imports.map(globalFor))].map(check).join('');
}

/** An entry's own names win over the core's, as React's `SplitScreen` must. */
const withCore = (input) => ({
  name: 'with-core',
  transform: (code, id) =>
    id === input && id !== core
      ? { code: `${code}\nexport * from ${JSON.stringify(core)};`, map: null }
      : null,
});

/** So that a bundle's source map leads to the TypeScript. */
const withSourceMaps = {
  name: 'with-source-maps',
  load: (id) =>
    existsSync(`${id}.map`)
      ? { code: readFileSync(id, 'utf8'), map: readFileSync(`${id}.map`, 'utf8') }
      : null,
};

for (const [subpath, path] of Object.entries(exports).filter(([, each]) => each.endsWith('.js'))) {
  const input = join(repository, path);
  const name = `couchcam${subpath.slice(1).replaceAll('/', '-')}`;
  // Add-ons use their adapter's own file, so that the two share state, such as a React context.
  const adapter = subpath.includes('/addons') && join(repository, exports[subpath.split('/addons')[0]]);
  const bundle = await rolldown({
    input,
    external: (id) => id === adapter || (!id.startsWith('.') && !isAbsolute(id)),
    makeAbsoluteExternalsRelative: false,
    // Add-ons and presets go beside an adapter's file, which has the core.
    plugins: [withSourceMaps, !adapter && subpath !== './presets' && withCore(input)],
    transform: { target: 'es2022' },
  });
  const title = `/*! couchcam ${version}, ${license} licence */`;
  const output = {
    dir: join(repository, 'dist/standalone'),
    minify: true,
    sourcemap: true,
    sourcemapExcludeSources: true,
  };
  await bundle.write({
    ...output,
    entryFileNames: `${name}.module.js`,
    format: 'es',
    paths: (id) => (id === adapter ? `./${name.split('-addons')[0]}.module.js` : id),
    postBanner: title,
  });
  await bundle.write({
    ...output,
    entryFileNames: `${name}.global.js`,
    format: 'iife',
    name: 'couchcam',
    // So that a second adapter on the page adds to the first.
    extend: true,
    globals: globalFor,
    strict: false,
    // The directive only counts if it comes first.
    postBanner: (chunk) => `${title}"use strict";${requireGlobals(chunk)}`,
  });
  await bundle.close();
}
