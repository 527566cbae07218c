import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './alias.js';

const folder = join(repository, 'test/engines');
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** The sets of older engines. The newest engines are the repository's own devDependencies. */
export const setNames = readdirSync(folder).filter((name) => existsSync(join(folder, name, 'package.json')));

/** The version of each of the repository's own packages. */
export const newestVersions = Object.fromEntries(
  Object.entries(readJson(repository, 'package-lock.json').packages).map(([path, { version }]) => [
    path.replace('node_modules/', ''),
    version,
  ]),
);

/** Installs a set if need be. Returns its folder, and the exact version of each package in it. */
export function installSet(name) {
  if (!setNames.includes(name))
    throw new Error(`There is no engine set "${name}". Choose from ${setNames.join(', ')}`);
  const root = join(folder, name);
  const versions = readJson(root, 'package.json').dependencies;
  const isInstalled = ([engine, version]) => {
    const manifest = join(root, 'node_modules', engine, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === version;
  };
  if (!Object.entries(versions).every(isInstalled))
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: root, stdio: 'inherit' });
  return { root, versions };
}

/**
 * A Vite plugin that takes a set's packages from the set, whoever imports them. To a test, a file that an old engine
 * lacks is a module with no exports, so that `const { SunLight } = await import(…)` tells whether the feature is there.
 */
export function resolveFromSet({ root, versions }) {
  const absent = '\0absent-from-this-engine';
  const isRedirected = (id, importer = '') =>
    /^(@[^/]+\/)?[^/]+/.exec(id)?.[0] in versions && !importer.startsWith(root);
  const manifest = join(root, 'package.json');

  // Vite bundles dependencies apart from the rest, and an add-on among them must get the set's engine too.
  const forAddOns = {
    name: 'engine-set-for-add-ons',
    resolveId(id, importer, options) {
      if (importer?.includes('/node_modules/') && isRedirected(id, importer))
        return this.resolve(id, manifest, options);
    },
  };
  return {
    name: 'engine-set',
    enforce: 'pre',
    // The node add-ons of three.js r170 import names that only its WebGPU build has, which would stop all bundling.
    config: () => ({ optimizeDeps: { rolldownOptions: { plugins: [forAddOns], shimMissingExports: true } } }),
    async resolveId(id, importer, options) {
      if (!isRedirected(id, importer)) return undefined;
      const found = await this.resolve(id, manifest, options);
      return found ?? (importer?.startsWith(join(repository, 'test')) ? absent : undefined);
    },
    load: (id) => (id === absent ? 'export {}' : undefined),
  };
}
