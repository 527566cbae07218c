import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { repository } from '../../tools/alias.js';

const markdownIn = (folder) =>
  readdirSync(join(repository, folder))
    .filter((file) => file.endsWith('.md'))
    .map((file) => join(folder, file));

/** Each snippet is a module. Blank lines come first, so that an error has the line number of the page. */
function snippetsOf(markdown) {
  const fences = markdown.matchAll(/^([ >]*)```(tsx?|typescript)\b.*\n([^]*?)^\1```/gm);
  return [...fences].map(({ index, 2: language, 3: code }) => {
    const line = markdown.slice(0, index).split('\n').length;
    return { name: `${line}.${language === 'tsx' ? 'tsx' : 'ts'}`, code: '\n'.repeat(line) + code };
  });
}

const { exports } = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
const options = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  types: [],
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  jsx: ts.JsxEmit.ReactJSX,
  paths: Object.fromEntries(
    Object.entries(exports).map(([subpath, built]) => [
      `couchcam${subpath.slice(1)}`,
      [join(repository, built.replace('dist', 'src'))],
    ]),
  ),
};

const host = ts.createCompilerHost(options);
const parsed = new Map();

/** `given/<page>.ts` declares what a page's snippets take from the reader's own game. */
function errorsIn(page, markdown) {
  const snippets = new Map(
    snippetsOf(markdown).map(({ name, code }) => [join(repository, `${page}.${name}`), code]),
  );
  const given = join(repository, 'test/docs/given', basename(page).replace('.md', '.ts'));
  const roots = [...snippets.keys(), ...[given].filter(existsSync)];
  const program = ts.createProgram(roots, options, {
    ...host,
    getSourceFile(file, version) {
      const code = snippets.get(resolve(file));
      if (code) return ts.createSourceFile(file, code, version);
      if (!parsed.has(file)) parsed.set(file, host.getSourceFile(file, version));
      return parsed.get(file);
    },
  });
  const diagnostics = roots
    .map((root) => program.getSourceFile(root))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]);
  return ts.formatDiagnostics([...program.getOptionsDiagnostics(), ...diagnostics], host);
}

const pages = [...markdownIn('.'), ...markdownIn('docs')]
  .map((page) => [page, readFileSync(join(repository, page), 'utf8')])
  .filter(([, markdown]) => snippetsOf(markdown).length > 0);

test.for(pages)('the snippets of %s compile', ([page, markdown]) => {
  expect(errorsIn(page, markdown)).toBe('');
});

test('a misspelt option in a snippet is found, at its line', () => {
  const code = "import { SplitScreen } from 'couchcam';\nnew SplitScreen({ width: 1, height: 1, zom: 2 });";
  expect(errorsIn('page.md', `# Page\n\n\`\`\`ts\n${code}\n\`\`\`\n`)).toMatch(/\(5,\d+\).*'zom'/);
});
