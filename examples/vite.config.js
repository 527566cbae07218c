import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, posix, relative } from 'node:path';
import { defineConfig } from 'vite';
import { alias, repository } from '../tools/alias.js';
import { addLastSlash } from '../tools/last-slash.js';

const root = join(repository, 'examples');
const pageOf = (name) => join(root, name, 'index.html');
const names = readdirSync(root)
  .filter((name) => existsSync(pageOf(name)))
  .sort((a, b) => (b === 'playground') - (a === 'playground'));
const pages = ['.', ...names];

/** Puts a link to every example, named by its title, on each example's page. */
const navigation = {
  name: 'navigation',
  transformIndexHtml: {
    order: 'pre',
    handler(_, { filename, server }) {
      const current = relative(root, dirname(filename)) || '.';
      if (!pages.includes(current)) return [];
      const links = pages.map((name) => ({
        tag: 'a',
        attrs: {
          href: `${posix.relative(current, name) || '.'}/`,
          'aria-current': name === current && 'page',
        },
        children: /<title>(.*?)( · couchcam)?<\/title>/.exec(readFileSync(pageOf(name), 'utf8'))?.[1] ?? name,
      }));
      // Only a build has the manual beside it.
      if (!server)
        links.push({ tag: 'a', attrs: { href: `${posix.relative(current, '..')}/` }, children: 'Manual' });
      return [
        { tag: 'link', attrs: { rel: 'icon', href: '/shared/icon.svg' } },
        { tag: 'link', attrs: { rel: 'stylesheet', href: '/shared/page.css' } },
        { tag: 'nav', children: links, injectTo: 'body' },
      ];
    },
  },
};

/** Sends an example's address with no last slash to the example. */
const lastSlash = {
  name: 'last-slash',
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const [, name, query] = /^\/?([^?]*)(.*)/.exec(request.url);
      if (names.includes(name)) response.writeHead(302, { location: `/${name}/${query}` }).end();
      else next();
    });
  },
  transformIndexHtml: (_, { server }) =>
    server ? [] : [{ tag: 'script', children: addLastSlash, injectTo: 'head' }],
};

export default defineConfig({
  root,
  base: './',
  appType: 'mpa',
  cacheDir: join(repository, '.cache/examples'),
  resolve: { alias },
  plugins: [navigation, lastSlash],
  build: {
    outDir: join(repository, 'site/examples'),
    emptyOutDir: true,
    rolldownOptions: { input: pages.map(pageOf) },
  },
});
