import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, inject } from 'vitest';
import { run, tool } from './run.js';

const { scratch, tarball } = inject('packed');

export const lockedIn = (project) =>
  JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8')).packages;

/** A folder with the games, and no package yet. */
export function createProject(manifest = {}) {
  const project = mkdtempSync(join(scratch, 'project-'));
  cpSync(new URL('../games', import.meta.url), project, { recursive: true });
  writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module', ...manifest }));
  return project;
}

/**
 * Adds the package to the lockfile of a project that has these, and expects it to be the only change. They are saved
 * with npm's usual caret, which leaves it free to upgrade them.
 */
export async function lockBeside(project, packages) {
  await run(project, `npm install --package-lock-only ${packages}`);
  const { '': _, ...before } = lockedIn(project);
  await run(project, `npm install --package-lock-only "${tarball}"`);
  const { '': root, 'node_modules/couchcam': added, ...after } = lockedIn(project);
  expect([root.dependencies.couchcam, added]).not.toContain(undefined);
  expect(after).toEqual(before);
}

export async function installBeside(packages) {
  const project = createProject();
  await lockBeside(project, packages);
  await run(project, 'npm ci --ignore-scripts');
  return project;
}

/** What the project's own TypeScript finds in a game and in our declarations. The engines' own errors are not ours. */
export function typeErrors(project, game, moduleResolution) {
  const ts = createRequire(join(project, 'package.json'))('typescript');
  const module = moduleResolution === 'nodenext' ? 'nodenext' : 'esnext';
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      strict: true,
      target: 'es2020',
      module,
      moduleResolution,
      jsx: 'react-jsx',
      esModuleInterop: true,
      types: [],
    },
    project,
  );
  const host = ts.createCompilerHost(options);
  const program = ts.createProgram([join(project, game)], options, host);
  const diagnostics = program
    .getSourceFiles()
    .filter(({ fileName }) => !/node_modules\/(?!couchcam\/)/.test(fileName))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]);
  return ts.formatDiagnostics([...program.getOptionsDiagnostics(), ...diagnostics], host);
}

export function writePage(project, name, scripts) {
  const head = '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">';
  writeFileSync(join(project, name), head + scripts);
}

/** Builds a game with Vite, and returns the folder to serve. */
export async function bundle(project, game) {
  writePage(project, 'index.html', `<script type="module" src="./${game}"></script>`);
  await run(project, `${tool('vite')} build`);
  return join(project, 'dist');
}
