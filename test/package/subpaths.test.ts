import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { alias } from '../../tools/alias.js';
import { exports } from '../../package.json';

const mayLoad = {
  '.': [],
  './adapter': [],
  './canvas': [],
  './three': ['three'],
  './three/addons': ['three'],
  './three/addons/dom': ['three'],
  './react-three': ['@react-three/fiber', 'react', 'three'],
  './react-three/addons': ['@react-three/fiber', 'react', 'react-dom', 'three'],
  './pixi': ['pixi.js'],
  './pixi/addons': ['pixi.js'],
  './pixi/addons/dom': ['pixi.js'],
  './phaser': [],
  './phaser/addons': [],
  './playcanvas': ['playcanvas'],
  './babylon': ['@babylonjs/core'],
  './babylon/addons': ['@babylonjs/core'],
};

const sourceOf = (subpath) => alias.find(({ find }) => find.test(join('couchcam', subpath))).replacement;

/** Follows every import, used or not, as a browser or Node would. */
async function packagesLoadedBy(subpath) {
  const packages = new Set();
  const external = (id) => {
    const name = /^(@[\w-]+\/)?\w[\w.-]*(?=\/|$)/.exec(id)?.[0];
    return Boolean(name && packages.add(name));
  };
  const lib = { entry: sourceOf(subpath), formats: ['es'] };
  await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib, rolldownOptions: { external, treeshake: false } },
  });
  return [...packages].sort();
}

test.for(Object.keys(exports).filter((subpath) => subpath !== './package.json'))(
  'importing %s loads no other engine',
  async (subpath) => {
    expect(await packagesLoadedBy(subpath)).toEqual(mayLoad[subpath] ?? []);
  },
);
