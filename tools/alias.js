import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repository = fileURLToPath(new URL('..', import.meta.url));

const { exports } = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));

const sourceOf = (built) => join(repository, built.replace(/dist(.*)\.js$/, 'src$1.ts'));

/** The source file of each subpath in package.json. */
export const entries = Object.values(exports)
  .filter((built) => built.endsWith('.js'))
  .map(sourceOf);

/**
 * Vite aliases that send `couchcam` and each subpath in package.json to its source, so nothing needs a build. With
 * `BUILT=1`, they lead to the last build instead.
 */
export const alias = Object.entries(exports).map(([subpath, built]) => ({
  find: new RegExp(`^couchcam${subpath.slice(1)}$`),
  replacement: process.env.BUILT ? join(repository, built) : sourceOf(built),
}));
