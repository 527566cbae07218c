import { cpSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { defineConfig } from 'vitepress';
import { alias, repository } from '../../tools/alias.js';
import { addLastSlash } from '../../tools/last-slash.js';
import { adaptToSite, copyLinkedFiles } from './markdown.js';
import { projectPages, sections, unpublished } from './pages.js';
import { markPassages, splitIntoPassages } from './search.js';

const base = posix.join('/', process.env.SITE_BASE ?? 'couchcam', '/');
const read = (path) => readFileSync(join(repository, path), 'utf8');
const { description, exports } = JSON.parse(read('package.json'));

const itemFor = (path) => ({ text: /^# (.*)/m.exec(read(`${path}.md`))[1], link: `/${path}` });
const manual = [
  { text: 'Overview', link: '/' },
  ...Object.entries(sections).map(([text, names]) => ({
    text,
    items: names.map((name) => itemFor(`docs/${name}`)),
  })),
  {
    text: 'Project',
    items: [{ text: 'API reference', link: '/docs/api/' }, ...projectPages.map(itemFor)],
  },
];

const modules = Object.keys(exports)
  .filter((subpath) => !subpath.endsWith('.json'))
  .map((subpath) => `couchcam${subpath.slice(1)}`);
const reference = [
  { text: 'API reference', items: modules.map((text) => ({ text, link: `/docs/api/${text}` })) },
];

export default defineConfig({
  title: 'couchcam',
  description,
  base,
  // The whole repository, so that the README is the home page and links between files stay as they are.
  srcDir: repository,
  srcExclude: unpublished,
  rewrites: { 'README.md': 'index.md' },
  outDir: join(repository, 'site'),
  cacheDir: join(repository, '.cache/manual'),
  metaChunk: true,
  head: [['link', { rel: 'icon', href: `${base}icon.svg` }]],
  transformHead: ({ page }) => (/(^|\/)index\.md$/.test(page) ? [['script', {}, addLastSlash]] : []),
  markdown: {
    attrs: { disable: true },
    config: (markdown) => markdown.use(adaptToSite, base).use(markPassages),
  },
  vite: { resolve: { alias }, build: { target: 'es2022' } },
  themeConfig: {
    logo: '/icon.svg',
    nav: [
      { text: 'Manual', link: '/', activeMatch: '^/(?!docs/api/)' },
      { text: 'API', link: '/docs/api/', activeMatch: '^/docs/api/' },
      { text: 'Game', link: '/examples/', target: '_self' },
      { text: 'Playground', link: '/examples/playground/', target: '_self' },
      { text: 'Benchmarks', link: '/examples/benchmarks/', target: '_self' },
    ],
    sidebar: { '/': manual, '/docs/api/': reference },
    outline: [2, 3],
    search: {
      provider: 'local',
      // The detailed view has excerpts only for headings.
      options: { detailedView: false, miniSearch: { _splitIntoSections: splitIntoPassages } },
    },
  },
  buildEnd({ outDir }) {
    cpSync(join(repository, 'examples/shared/icon.svg'), join(outDir, 'icon.svg'));
    copyLinkedFiles(outDir);
  },
});
