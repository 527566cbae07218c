import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformWithOxc } from 'vite';
import { repository } from '../../tools/alias.js';

export const read = (path) => readFileSync(join(repository, path), 'utf8');

/** A page's blocks of code in one language: all of them, or those from a heading to the next. */
export function blocksOf(page, language, heading?) {
  const sections = read(page).split(/^#+ /m);
  const markdown = heading ? sections.find((text) => text.startsWith(`${heading}\n`)) : read(page);
  const fences = markdown.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'));
  return [...fences].map(([, code]) => code);
}

/** Makes `ts` blocks into a classic script, which finds all that they import in a variable called `couchcam`. */
export async function scriptOf(blocks) {
  const { code } = await transformWithOxc(blocks.join('\n'), 'snippet.ts');
  return code.replace(/^import (.*) from .*/gm, 'const $1 = couchcam;').replace(/^export \{\};/m, '');
}
