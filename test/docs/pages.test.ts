import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pages, sections } from '../../docs/.vitepress/pages.js';
import { blocksOf, read } from './manual.js';

test("every page is in the sidebar and in the README's table", () => {
  const files = readdirSync(new URL('../../docs', import.meta.url)).filter((file) => file.endsWith('.md'));
  const inTable = read('README.md')
    .split('## Manual')[1]
    .match(/(?<=\(docs\/)[\w-]+\.md/g);
  expect(pages.map((page) => `${page}.md`).sort()).toEqual(files.sort());
  expect(inTable.sort()).toEqual(files);
});

const engines = sections['Your engine'].filter((page) => page !== 'other-engines');

test.for(engines)('%s.md says how to come from one camera, and links to a running example', (page) => {
  expect(read(`docs/${page}.md`)).toMatch(/^## From one camera\n[^#]*^\| /m);
  expect(read(`docs/${page}.md`)).toMatch(/\]\(\.\.\/examples\/[\w-]+\/\)/);
});

test("the tutorial's finished game is its steps, word for word", () => {
  expect(read('examples/tutorial/game.js')).toBe(blocksOf('docs/tutorial.md', 'js').join('\n'));
});
