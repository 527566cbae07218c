import { exec } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { repository } from '../../tools/alias.js';

const scratch = mkdtempSync(join(tmpdir(), 'couchcam-'));
const source = join(scratch, 'source');
const quietly = '--prefer-offline --no-audit --no-fund';

async function run(cwd, command) {
  const { stdout } = await promisify(exec)(command, { cwd }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout.trim();
}

const game = `
import { SplitScreen } from 'couchcam';
import { CanvasSplitScreen } from 'couchcam/canvas';

const players = [{ name: 'Anna', x: 0, y: 0 }, { name: 'Ben', x: 5000, y: 0 }];
const frame = new SplitScreen({ width: 800, height: 600, players }).update(0);
export const start = (context: OffscreenCanvasRenderingContext2D) =>
  new CanvasSplitScreen(context, { players, drawWorld: (_, view) => context.fillText(view.players[0].name, 0, 0) });
console.log(frame.viewAt({ x: 700, y: 300 })?.players[0].name, CanvasSplitScreen.prototype instanceof SplitScreen);
`;

/** Installs into a new project, then compiles a game against the package's types and runs it. */
async function expectToWork(name, specifier) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(project, 'game.ts'), game);
  await run(project, `npm install ${quietly} "${specifier}"`);
  await run(
    project,
    `node "${join(repository, 'node_modules/typescript/bin/tsc')}" --strict --module nodenext game.ts`,
  );
  expect(await run(project, 'node game.js')).toBe('Ben true');

  expect(readdirSync(join(project, 'node_modules')).filter((entry) => !entry.startsWith('.'))).toEqual([
    'couchcam',
  ]);
  const installed = join(project, 'node_modules/couchcam');
  const { exports } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const missing = ['LICENSE', ...Object.values(exports)].filter((file) => !existsSync(join(installed, file)));
  expect(missing).toEqual([]);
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
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('it installs from a git URL', { timeout: 240_000 }, async () => {
  await expectToWork('from-git', `git+${pathToFileURL(source).href}`);
});

test('it installs from npm pack', async () => {
  symlinkSync(join(repository, 'node_modules'), join(source, 'node_modules'), 'junction');
  const tarball = (await run(source, 'npm pack --silent')).split('\n').at(-1);
  await expectToWork('from-tarball', join(source, tarball));
});
