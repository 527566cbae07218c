import { copyFileSync, existsSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { exports } from '../../package.json';
import { blocksOf } from '../docs/manual.js';
import { openPage } from '../support/browser.js';
import { standalone, writeClassicPage } from './support/no-bundler.js';
import { bundle, createProject, lockBeside, lockedIn, writePage } from './support/project.js';
import { run, tool } from './support/run.js';
import { expectFourWaySplit, serve } from './support/screen.js';

const { scratch, source, tarball } = inject('packed');
const subpaths = Object.keys(exports).filter((subpath) => !subpath.endsWith('.json'));

test('publint finds nothing to say', async () => {
  expect(await run(scratch, `${tool('publint')} run --strict "${tarball}"`)).toContain('All good');
});

test('the types of every subpath resolve, under every moduleResolution', async () => {
  // There is no CommonJS build, by design.
  const report = await run(
    scratch,
    `${tool('attw')} --ignore-rules cjs-resolves-to-esm --format ascii "${tarball}"`,
  );
  // It succeeds for a package that has no types at all, but lists no subpaths then.
  for (const subpath of subpaths) expect(report).toContain(`"couchcam${subpath.slice(1)}"`);
});

test.for([
  'three@0.100.0 @types/three@0.103.2 react@16.14.0 pixi.js@4.8.9 phaser@2.4.6 @babylonjs/core@4.2.2',
  'react@17.0.2 react-dom@17.0.2 @react-three/fiber@7.0.29 three@0.137.5',
  'phaser@4.0.0-rc.5 pixi.js@8.0.0-rc.1 react@19.0.0-rc.1',
])('beside %s, it moves nothing, and `npm ci` accepts the lockfile', async (packages) => {
  const project = createProject();
  await lockBeside(project, packages);
  expect(await run(project, 'npm ci --dry-run')).toMatch(/add couchcam/);
});

/** Follows the README: its first line is for a clone, and its second for the game. */
async function installAsReadmeSays(project) {
  const clone = join(scratch, 'clone');
  const [inClone, inGame] = blocksOf('README.md', 'sh')[0].trim().split('\n');
  await run(scratch, `git clone "${source}" "${clone}"`);
  await run(clone, inClone);
  expect(await run(clone, 'git status --porcelain'), 'changes to the clone, such as its lockfile').toBe('');
  copyFileSync(join(clone, basename(tarball)), join(project, basename(tarball)));
  await run(project, inGame);
}

describe.for([
  ['as the README says', installAsReadmeSays],
  ['from a git URL', (project) => run(project, `npm install "git+${pathToFileURL(source).href}"`)],
])('a new project that installs it %s', ([, install]) => {
  const project = createProject();
  beforeAll(() => install(project));

  test('gets every subpath in every form, and no engine or other package', () => {
    const singleFiles = subpaths.flatMap((subpath) =>
      ['module', 'global'].map(
        (form) => `dist/standalone/couchcam${subpath.slice(1).replaceAll('/', '-')}.${form}.js`,
      ),
    );
    const files = ['LICENSE', ...Object.values(exports), ...singleFiles];
    expect(files.filter((file) => !existsSync(join(project, 'node_modules/couchcam', file)))).toEqual([]);
    expect(Object.keys(lockedIn(project))).toEqual(['', 'node_modules/couchcam']);
  });

  test('runs the core in Node', async () => {
    const script = `import { SplitScreen } from 'couchcam';
      const players = [{ x: 0, y: 0 }, { x: 5000, y: 0 }];
      console.log(new SplitScreen({ width: 800, height: 600, players }).update(0).views.length + ' views');`;
    writeFileSync(join(project, 'server.js'), script);
    expect(await run(project, 'node server.js')).toBe('2 views');
  });

  test('builds, and draws a four-way split', async () => {
    await expectFourWaySplit(await openPage(await serve(await bundle(project, 'canvas.ts'))));
  });
});

describe('with no bundler', () => {
  const project = createProject();
  const openFromDisk = (name) => openPage(pathToFileURL(join(project, name)).href);
  const scriptFor = (adapter) => `<script src="${standalone(adapter, 'global')}"></script>`;
  beforeAll(() => run(project, `npm install "${tarball}" three@0.170.0`));

  test("the manual's page, opened from disk, shows both its players", async () => {
    copyFileSync(join(project, standalone('canvas', 'global')), join(project, 'couchcam-canvas.global.js'));
    writeFileSync(join(project, 'manual.html'), blocksOf('docs/install.md', 'html')[0]);
    const { page, problems } = await openFromDisk('manual.html');
    const colors = () =>
      page.evaluate(() => {
        const context = document.querySelector('canvas').getContext('2d');
        return [160, 318, 320, 480].map((x) => context.getImageData(x, 180, 1, 1).data.join());
      });
    await expect
      .poll(colors, { timeout: 20_000 })
      .toEqual(['255,0,0,255', '0,0,0,255', '255,255,255,255', '0,0,255,255']);
    expect(problems).toEqual([]);
  });

  test('a script that comes before its engine says so', async () => {
    writePage(project, 'early.html', scriptFor('pixi'));
    const { problems } = await openFromDisk('early.html');
    expect(problems).toEqual([expect.stringContaining('needs the global PIXI')]);
  });

  test('two adapters share the global, which has the core too and is all that they add', async () => {
    const noteGlobals = '<script>const before = Object.keys(window)</script>';
    writePage(project, 'two.html', noteGlobals + scriptFor('canvas') + scriptFor('phaser'));
    const { page, problems } = await openFromDisk('two.html');
    expect(await page.evaluate('Object.keys(window).filter((name) => !before.includes(name))')).toEqual([
      'couchcam',
    ]);
    expect(await page.evaluate('Object.keys(couchcam)')).toEqual(
      expect.arrayContaining(['CanvasSplitScreen', 'PhaserSplitScreen', 'SplitScreen3D', 'sees']),
    );
    expect(problems).toEqual([]);
  });

  test('three.js, which has no classic script, is found in a global that the page sets', async () => {
    await writeClassicPage(project, 'three', 'three.ts', []);
    const setGlobal = `<script type="module">import * as THREE from './node_modules/three/build/three.module.js'; window.THREE = THREE</script>`;
    const deferred = [standalone('three', 'global'), 'game.global.js'].map(
      (path) => `<script defer src="${path}"></script>`,
    );
    writePage(project, 'three.html', setGlobal + deferred.join(''));
    await expectFourWaySplit(await openPage(`${await serve(project)}three.html`));
  });
});

// These two let a package reach only what it declares. Both get tarballs, so neither needs to know the registry.
describe('a strict package manager gives an adapter the engine of the game', () => {
  const tools = createProject();
  const dependencies = { couchcam: `file:${tarball}`, three: `file:${join(tools, 'three-0.170.0.tgz')}` };
  const importAdapter = `node -e "import('couchcam/three').then((all) => console.log(Object.keys(all).join()))"`;
  beforeAll(() => run(tools, 'npm install pnpm@10.34.11 @yarnpkg/cli-dist@4.19.0 && npm pack three@0.170.0'));

  test('pnpm', async () => {
    const project = createProject({ dependencies });
    await run(project, `"${tools}/node_modules/.bin/pnpm" install --offline --store-dir .store --no-hoist`);
    expect(existsSync(join(realpathSync(join(project, 'node_modules/couchcam')), '../three'))).toBe(true);
    expect(await run(project, importAdapter)).toContain('ThreeSplitScreen');
  });

  test("Yarn, with Plug'n'Play", async () => {
    const project = createProject({ dependencies });
    const yarn = `"${tools}/node_modules/.bin/yarn"`;
    const settings = {
      globalFolder: '.store',
      enableNetwork: false,
      enableTelemetry: false,
      enableImmutableInstalls: false,
    };
    writeFileSync(
      join(project, '.yarnrc.yml'),
      JSON.stringify({ ...settings, pnpFallbackMode: 'none', pnpEnableEsmLoader: true }),
    );
    await run(project, `${yarn} install`);
    expect(await run(project, `${yarn} ${importAdapter}`)).toContain('ThreeSplitScreen');
  });
});
