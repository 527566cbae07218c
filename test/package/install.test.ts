import { exec } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from 'playwright';
import { preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { repository } from '../../tools/alias.js';
import { launchOptions } from '../../tools/chromium.js';
import { watchForProblems } from '../support/problems.js';

const scratch = mkdtempSync(join(tmpdir(), 'couchcam-'));
const source = join(scratch, 'source');
const manifest = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
const tool = (name) => `"${join(repository, 'node_modules/.bin', name)}"`;
let tarball, browser;

async function run(cwd, command) {
  const { stdout } = await promisify(exec)(command, { cwd }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout.trim();
}

/** Serves a folder's files as they are, and checks the picture on one of its pages. */
async function expectSplitScreen(folder, path) {
  const server = await preview({
    root: scratch,
    configFile: false,
    appType: 'mpa',
    logLevel: 'error',
    build: { outDir: folder },
    preview: { port: 0 },
  });
  onTestFinished(() => server.close());
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const problems = watchForProblems(page);
  await page.goto(server.resolvedUrls.local[0] + path);
  expect(problems).toEqual([]);
  expect(await page.title()).toBe('#00f true');
  const colors = await page.evaluate(() => {
    const context = document.querySelector('canvas').getContext('2d');
    return [100, 150, 200, 250, 300].map((x) => context.getImageData(x, 100, 1, 1).data.slice(0, 3).join());
  });
  expect(colors, 'player, grass, divider, grass, player').toEqual([
    '255,0,0',
    '0,255,0',
    '0,0,0',
    '0,255,0',
    '0,0,255',
  ]);
}

// A copy of the working tree, so that changes not yet committed are tested too.
beforeAll(async () => {
  const files = await run(repository, 'git ls-files -z --cached --others --exclude-standard');
  for (const file of files.split('\0')) {
    if (file && existsSync(join(repository, file))) cpSync(join(repository, file), join(source, file));
  }
  await run(source, 'git init && git add --all');
  await run(
    source,
    'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -m copy',
  );
  symlinkSync(join(repository, 'node_modules'), join(source, 'node_modules'), 'junction');
  tarball = join(source, (await run(source, 'npm pack --silent')).split('\n').at(-1));
  browser = await chromium.launch(launchOptions());
});
afterAll(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true, force: true });
});

test('publint finds nothing to say', async () => {
  expect(await run(scratch, `${tool('publint')} run --strict "${tarball}"`)).toContain('All good');
});

test('the types of every subpath resolve, in Node and in bundlers', async () => {
  const report = await run(scratch, `${tool('attw')} --profile esm-only --format ascii "${tarball}"`);
  // It succeeds for a package that has no types at all, but lists no subpaths then.
  for (const subpath of Object.keys(manifest.exports)) {
    expect(report).toContain(`"couchcam${subpath.slice(1)}"`);
  }
});

describe.for([
  ['npm pack', () => tarball],
  ['a git URL', () => `git+${pathToFileURL(source).href}`],
])('a new Vite project that installs it from %s', ([name, specifier]) => {
  const project = join(scratch, name.replaceAll(' ', '-'));

  beforeAll(async () => {
    cpSync(new URL('project', import.meta.url), project, { recursive: true });
    const { version } = JSON.parse(readFileSync(join(repository, 'node_modules/vite/package.json'), 'utf8'));
    const devDependencies = { vite: version };
    writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module', devDependencies }));
    await run(project, `npm install --prefer-offline --no-audit --no-fund "${specifier()}"`);
    await run(project, `${tool('tsc')} --strict --module nodenext --outDir compiled game.ts`);
  }, 300_000);

  test('gets every subpath, and no engine or other package', () => {
    const installed = (path) => existsSync(join(project, 'node_modules', path));
    const files = ['LICENSE', ...Object.values(manifest.exports)];
    expect(files.filter((file) => !installed(`couchcam/${file}`))).toEqual([]);
    const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
    const shipped = Object.keys(packages).filter((path) => !packages[path].dev);
    expect(shipped).toEqual(['', 'node_modules/couchcam']);
  });

  test('runs the core in Node', async () => {
    const script = `import { SplitScreen } from 'couchcam';
      const players = [{ x: 0, y: 0 }, { x: 5000, y: 0 }];
      console.log(new SplitScreen({ width: 800, height: 600, players }).update(0).views.length + ' views');`;
    writeFileSync(join(project, 'server.js'), script);
    expect(await run(project, 'node server.js')).toBe('2 views');
  });

  test('builds, and draws a split screen', async () => {
    await run(project, 'npx --no vite build');
    await expectSplitScreen(join(project, 'dist'), '');
  });

  test('draws it with no bundler too, through an import map', async () => {
    await expectSplitScreen(project, 'import-map.html');
  });
});
