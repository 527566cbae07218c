import { cpSync, existsSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { repository } from '../../tools/alias.js';

const linkedFiles = new Set();
// A host would send `.ts` as video.
const asText = (file) => `source/${file}.txt`;

/** The pages are written to be read in the repository. This sends their links to the same things on the site. */
function relink(link, page, base) {
  const [path, hash] = link.attrGet('href').split(/(?=#)/);
  if (/^([a-z]+:|#|\/)/.test(path)) return;
  const target = posix.join(dirname(page), decodeURI(path));
  if (target === 'README.md') return link.attrSet('href', `/${hash ?? ''}`);
  if (target.endsWith('.md')) return;

  const file = join(repository, target);
  if (target.startsWith('examples') && existsSync(join(file, 'index.html'))) {
    link.attrSet('href', posix.join(base, target, '/'));
  } else if (statSync(file, { throwIfNoEntry: false })?.isFile()) {
    linkedFiles.add(target);
    link.attrSet('href', base + asText(target));
  } else {
    throw new Error(`${page} links to ${path}, which is not a page, an example or a file`);
  }
  // These are outside the generator's router.
  link.attrSet('target', '_self');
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

export function adaptToSite(markdown, base) {
  markdown.core.ruler.push('adapt-to-site', ({ tokens, env }) => {
    for (const [index, { children }] of tokens.entries()) {
      if (!children || !env.relativePath) continue;
      for (const token of children) if (token.type === 'link_open') relink(token, env.relativePath, base);
      enliven(tokens, index, markdown.utils.escapeHtml);
    }
  });
}

export function copyLinkedFiles(outDir) {
  for (const file of linkedFiles) cpSync(join(repository, file), join(outDir, asText(file)));
}
