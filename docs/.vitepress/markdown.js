import { cpSync, existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import sharp from 'sharp';
import { repository } from '../../tools/alias.js';

const linkedFiles = new Set();
// A host would send `.ts` as video.
const asText = (file) => `source/${file}.txt`;

/** The pages are written to be read in the repository. This sends their links to the same things on the site. */
function relink(link, page, base) {
  const [, path, queryAndHash] = /([^?#]*)(.*)/.exec(link.attrGet('href'));
  if (/^([a-z]+:|\/|$)/.test(path)) return;
  const target = posix.join(dirname(page), decodeURI(path));
  if (target === 'README.md') return link.attrSet('href', `/${queryAndHash}`);
  if (target.endsWith('.md')) return;

  const file = join(repository, target);
  if (target.startsWith('examples') && existsSync(join(file, 'index.html'))) {
    link.attrSet('href', posix.join(base, target, '/') + queryAndHash);
  } else if (statSync(file, { throwIfNoEntry: false })?.isFile()) {
    linkedFiles.add(target);
    link.attrSet('href', base + asText(target));
  } else {
    throw new Error(`${page} links to ${path}, which is not a page, an example or a file`);
  }
  // These are outside the generator's router.
  link.attrSet('target', '_self');
}

const pictureSizes = new Map();
for (const folder of ['docs/pictures', 'docs/public']) {
  for (const file of readdirSync(join(repository, folder)).filter((name) => /\.(svg|webp|png)$/.test(name)))
    pictureSizes.set(`${folder}/${file}`, await sharp(join(repository, folder, file)).metadata());
}

/** A picture of unknown size would push the text down as it loads, after a link or a search has scrolled there. */
function reserveRoom(image, page) {
  const size = pictureSizes.get(posix.join(dirname(page), image.attrGet('src')));
  if (size) image.attrs.push(['width', `${size.width}`], ['height', `${size.height}`]);
}

/** Makes a paragraph that holds only the picture of a figure into the figure itself. */
function enliven(tokens, index, escape) {
  const [image, ...rest] = tokens[index].children;
  const name = /figure-([\w-]+)\.svg$/.exec(image?.attrGet('src'))?.[1];
  if (!name || rest.length > 0) return;
  tokens[index - 1].hidden = tokens[index + 1].hidden = true;
  image.type = 'html_inline';
  image.content = `<LiveFigure name="${name}" description="${escape(image.content)}" />`;
}

export const plainText = ({ children }) =>
  children
    .map(({ type, content }) => (type === 'softbreak' ? ' ' : type === 'html_inline' ? '' : content))
    .join('')
    .trim();

/** Gives each cell its column's heading, for a narrow screen, where the styles stack a row's cells. */
function labelCells(tokens) {
  let headings, column;
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'table_open') headings = [];
    if (token.type === 'tr_open') column = 0;
    if (token.type === 'th_open') headings.push(plainText(tokens[index + 1]));
    if (token.type === 'td_open') token.attrSet('data-heading', headings[column++]);
  }
}

export function adaptToSite(markdown, base) {
  markdown.core.ruler.push('adapt-to-site', ({ tokens, env }) => {
    labelCells(tokens);
    for (const [index, { children }] of tokens.entries()) {
      if (!children || !env.relativePath) continue;
      for (const token of children) {
        if (token.type === 'link_open') relink(token, env.relativePath, base);
        if (token.type === 'image') reserveRoom(token, env.relativePath);
        // Vue would take the double braces of JSX for its own.
        if (token.type === 'code_inline') token.attrSet('v-pre', '');
      }
      enliven(tokens, index, markdown.utils.escapeHtml);
    }
  });
}

export function copyLinkedFiles(outDir) {
  for (const file of linkedFiles) cpSync(join(repository, file), join(outDir, asText(file)));
}
