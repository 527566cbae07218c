import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { openPage } from '../support/browser.js';
import { standalone, writeClassicPage, writeModulePage } from './support/no-bundler.js';
import { bundle, installBeside, typeErrors } from './support/project.js';
import { expectFourWaySplit, serve } from './support/screen.js';

const older = { typescript: '5.0.4', resolution: 'node' };
const threeOf = (version) => `three@${version} @types/three@${version}`;
const reactOf = (major) =>
  ['react', 'react-dom', '@types/react', '@types/react-dom'].map((name) => `${name}@${major}`).join(' ');

/** `scripts` and `modules` are the engine's own files for a page with no bundler. */
const projects = {
  'a canvas game beside PixiJS 7': {
    adapter: 'canvas',
    packages: 'pixi.js@7.4.2',
    ...older,
    scripts: [],
    modules: {},
  },
  'three.js r170 with postprocessing': {
    adapter: 'three',
    game: 'postprocessing.ts',
    packages: `${threeOf('0.170.0')} postprocessing@6.36.4`,
    modules: { three: 'three/build/three.module.js', postprocessing: 'postprocessing/build/index.js' },
  },
  'three.js r180': { adapter: 'three', packages: threeOf('0.180.0'), resolution: 'node' },
  'Fiber 8 with React 18': {
    adapter: 'react-three',
    game: 'react-three.tsx',
    packages: `@react-three/fiber@8.17.10 ${reactOf(18)} ${threeOf('0.170.0')}`,
  },
  'Fiber 9': {
    adapter: 'react-three',
    game: 'react-three.tsx',
    packages: `@react-three/fiber@9.8.2 ${reactOf('19.3')} ${threeOf('0.187.0')}`,
  },
  'PixiJS 8.6': {
    adapter: 'pixi',
    packages: 'pixi.js@8.6.6',
    resolution: 'node',
    scripts: ['pixi.js/dist/pixi.min.js'],
  },
  'PixiJS 8.14': {
    adapter: 'pixi',
    packages: 'pixi.js@8.14.0',
    modules: { 'pixi.js': 'pixi.js/dist/pixi.min.mjs' },
  },
  'Babylon.js 7.54': {
    adapter: 'babylon',
    packages: '@babylonjs/core@7.54.3',
    resolution: 'node',
    modules: { '@babylonjs/core/': '@babylonjs/core/' },
  },
  'Babylon.js 8': {
    adapter: 'babylon',
    packages: '@babylonjs/core@8.56.2 babylonjs@8.56.2',
    scripts: ['babylonjs/babylon.js'],
  },
  'Phaser 3': {
    adapter: 'phaser',
    packages: 'phaser@3.80.1',
    ...older,
    queries: ['', '?canvas'],
    scripts: ['phaser/dist/phaser.min.js'],
  },
  'Phaser 4': {
    adapter: 'phaser',
    packages: 'phaser@4.2.1',
    scripts: ['phaser/dist/phaser.min.js'],
    modules: { phaser: 'phaser/dist/phaser.esm.js' },
  },
};

describe.for(Object.keys(projects))('a project with %s', (kind) => {
  const { adapter, packages, scripts, modules, ...rest } = projects[kind];
  const { game = `${adapter}.ts`, typescript = '5.9.3', resolution = 'bundler', queries = [''] } = rest;
  let project;
  beforeAll(async () => {
    project = await installBeside(`${packages} typescript@${typescript}`);
  });

  test(`passes TypeScript ${typescript}, with moduleResolution ${resolution}`, () => {
    expect(typeErrors(project, game, resolution)).toBe('');
  });

  test('builds, and draws a four-way split', async () => {
    const address = await serve(await bundle(project, game));
    for (const query of queries) await expectFourWaySplit(await openPage(address + query));
  });

  if (scripts) {
    test('draws it from classic scripts, in a page opened from disk', async () => {
      await writeClassicPage(project, adapter, game, scripts);
      await expectFourWaySplit(await openPage(pathToFileURL(join(project, 'classic.html')).href));
    });
  }

  if (modules) {
    test('draws it through an import map, with one request for couchcam', async () => {
      await writeModulePage(project, adapter, game, modules);
      const address = await serve(project);
      const opened = await openPage(`${address}module.html`);
      await expectFourWaySplit(opened);
      const ours = opened.requests.filter((url) => url.includes('/couchcam/'));
      expect(ours).toEqual([new URL(standalone(adapter, 'module'), address).href]);
    });
  }
});
