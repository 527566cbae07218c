import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

const { exports, peerDependenciesMeta } = JSON.parse(
  readFileSync(new URL('package.json', import.meta.url), 'utf8'),
);

// Minified and gzipped. The core's limits are its budgets. The aim for an adapter is 6 kB more, and a limit that is
// over that guards against growth.
const adapterAim = '6 kB';
const adapterLimits = {
  three: '10.9 kB',
  'react-three': '14.3 kB',
  babylon: '11.9 kB',
  pixi: '8.6 kB',
  phaser: '8.6 kB',
  playcanvas: '8.6 kB',
};

/** Leaves out the core's files, which a game has anyway. What an adapter uses of the services and the kit counts as its own. */
const withoutCore = {
  name: 'without-core',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const isCore = !/^(adapters?|labels|presets|services|index\.js)/.test(
        relative('dist', join(resolveDir, path)),
      );
      return isCore ? { path: 'core', external: true, sideEffects: false } : undefined;
    });
  },
};

const adapters = Object.entries(exports)
  .filter(([, path]) => /\/(adapter|labels|presets)/.test(path))
  .map(([subpath, path]) => ({
    name: `couchcam${subpath.slice(1)}, beyond the core`,
    path,
    import: '*',
    limit: adapterLimits[subpath.slice(2)] ?? adapterAim,
    modifyEsbuildConfig: (config) => ({ ...config, plugins: [withoutCore] }),
  }));

export default [
  { name: 'SplitScreen', path: exports['.'], import: '{ SplitScreen }', limit: '33 kB' },
  { name: 'SplitScreen3D', path: exports['.'], import: '{ SplitScreen3D }', limit: '35 kB' },
  { name: 'All of couchcam', path: exports['.'], import: '*', limit: '45 kB' },
  ...adapters,
].map((check) => ({ ...check, gzip: true, ignore: Object.keys(peerDependenciesMeta) }));
